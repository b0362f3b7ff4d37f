import { useState, type ReactNode } from "react";
import type { Card } from "../../../../engine/cards.ts";
import { choiceOf, withChoice } from "../../../../engine/choices.ts";
import type { Play, TurnMove } from "../../../../engine/moves.ts";
import type { Options } from "../../../../engine/rules/rules.ts";
import { EDITOR_MESSAGES } from "../../../../text/compiled/editor.ts";
import { capitalise } from "../../../../text/grammar.ts";
import { WORDS } from "../../../../text/words.ts";
import { CardFace } from "../../../cards/CardFace.tsx";
import { CardText } from "../../../cards/CardText.tsx";
import { useText } from "../../../state/language.ts";
import { Button } from "../../../ui/Button.tsx";
import { trialRound } from "./trial-round.ts";

/** A few open hands on which the engine plays the card, and what follows it. The rules must be free of conflicts. */
export function Trial({ rules, card }: { readonly rules: Options; readonly card: Card }): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const words = useText(WORDS);
  const [start] = useState(() => trialRound(rules, card));
  const [{ round, play, refusal }, setState] = useState({ round: start, play: null as Play | null, refusal: "" });
  const names = [t("trial.you"), t("trial.next"), t("trial.previous")].slice(0, round.players);
  const view = round.view(round.turn);
  const choice = choiceOf(view, play);
  const asked = choice?.kind === "gift" ? null : choice;

  function make(move: TurnMove, isWhole = false): void {
    const code = round.check(move);
    const lacksChoice =
      move.type === "play" && !isWhole && (code === null || code === "must-choose") && choiceOf(view, move) !== null;
    if (lacksChoice) setState({ round, play: move, refusal: "" });
    else if (code !== null) setState({ round, play: null, refusal: words.refusal(code, { view, move }) });
    else setState({ round: round.play(move), play: null, refusal: "" });
  }

  const told = words.log(round.history, { rules, names, me: null }).at(-1)?.text;
  const others = round.legal.filter(({ type }) => type === "draw" || type === "pass");
  return (
    <section className="rules-trial felt" aria-label={t("trial")}>
      <h3>{t("trial")}</h3>
      <div className="rules-trial-pile" role="img" aria-label={`${t("scene.pile")}: ${words.spokenCard(round.top)}`}>
        <CardFace card={round.top} rules={rules} />
      </div>
      <p role="status">
        <CardText text={refusal || (choice ? words.ask(choice) : (told ?? t("trial.hint")))} />
      </p>
      {asked && (
        <div className="rules-trial-moves paper">
          {asked.options.map((chosen) => (
            <Button key={chosen} variant="primary" onClick={() => make(withChoice(play, asked, chosen))}>
              {capitalise(words.chosen(chosen, { names, rules, card: play?.cards[0] }))}
            </Button>
          ))}
          {play && asked.optional && <Button onClick={() => make(play, true)}>{words.ask(null)}</Button>}
        </div>
      )}
      {names.map((name, seat) => (
        <div
          key={seat}
          role="group"
          aria-label={name}
          className="rules-trial-hand"
          aria-current={seat === round.turn && !round.over}
        >
          <b>{name}</b>
          <div>
            {round.hand(seat).map((held, index) => (
              <button
                key={index}
                type="button"
                aria-label={words.spokenCard(held)}
                disabled={seat !== round.turn || round.over}
                onClick={() =>
                  make(choice?.kind === "gift" ? { type: "give", card: held } : { type: "play", cards: [held] })
                }
              >
                <CardFace card={held} rules={rules} />
              </button>
            ))}
          </div>
        </div>
      ))}
      <div className="rules-trial-moves paper">
        {play === null &&
          others.map((move) => (
            <Button key={move.type} onClick={() => make(move)}>
              {words.move(move, { view })}
            </Button>
          ))}
        <Button icon="again" onClick={() => setState({ round: start, play: null, refusal: "" })}>
          {t("trial.again")}
        </Button>
      </div>
    </section>
  );
}
