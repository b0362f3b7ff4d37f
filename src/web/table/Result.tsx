import { useEffect, useId, useRef, useState, type ReactNode } from "react";
import type { View } from "../../engine/view.ts";
import { isHost, isSeated, nameIn, playerIn } from "../../presenter/people.ts";
import { byPlace, outcomeOf, standingsOf, type Outcome, type SeatInfo } from "../../presenter/standings.ts";
import type { TableSession } from "../../table/session.ts";
import type { TableView } from "../../table/view.ts";
import { TABLE_MESSAGES, type TableText } from "../../text/compiled/table.ts";
import { listIn } from "../../text/grammar.ts";
import { WORDS, type Words } from "../../text/words.ts";
import { useText } from "../app/language.ts";
import { CardFace } from "../cards/CardFace.tsx";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { toast } from "../ui/toast.ts";
import { Avatar } from "./Avatar.tsx";
import { useTimeLeft } from "./Clock.tsx";
import { Confetti } from "./Confetti.tsx";
import "./result.css";

/** A longer match shows its score as a number. */
const MOST_STARS = 5;

interface Props {
  readonly session: TableSession;
  readonly table: TableView;
  readonly round: View;
  readonly seats: readonly SeatInfo[];
  readonly actions: ReactNode;
}

function headline({ of, winners, mine }: Outcome, t: TableText, words: Words): string {
  if (mine) return t(`youWin${of}`);
  const names = winners.map(({ name }) => name);
  return t(winners.length === 1 ? `wins${of}` : `share${of}`, { name: listIn(words.language, "conjunction", names) });
}

function Score({
  wins,
  firstTo,
  fresh,
}: {
  readonly wins: number;
  readonly firstTo: number;
  readonly fresh: boolean;
}): ReactNode {
  const t = useText(TABLE_MESSAGES);
  return (
    <span className="score" role="img" aria-label={t("wins", { count: wins })} data-fresh={fresh || undefined}>
      {firstTo > MOST_STARS || wins > MOST_STARS ? (
        <>
          <i data-won /> {wins}
        </>
      ) : (
        Array.from({ length: Math.max(wins, firstTo) }, (_, index) => (
          <i key={index} data-won={index < wins || undefined} />
        ))
      )}
    </span>
  );
}

function Places({ table, round, seats }: Props): ReactNode {
  const t = useText(TABLE_MESSAGES);
  const words = useText(WORDS);
  return (
    <ol className="places" tabIndex={0} aria-label={t("places")}>
      {byPlace(standingsOf(round, seats)).map(({ name, bot, wins, seat, place, mine, gone, cards, ready }) => (
        <li key={seat} data-mine={mine || undefined}>
          <b>{words.place(place)}</b>
          <Avatar name={name} bot={Boolean(bot)} mood={place === 1 ? "glad" : "calm"} />
          <span className="place-name">
            <bdi>{name}</bdi>
            <small>
              {gone && t(gone)}
              {cards > 0 && t("cardsLeft", { count: cards })}
              {ready && ` · ${t("ready")}`}
            </small>
          </span>
          <Score wins={wins} firstTo={table.settings.firstTo} fresh={place === 1} />
        </li>
      ))}
    </ol>
  );
}

/** The host deals; a guest says that they are ready. */
function NextRoundButton({ session, table }: Props): ReactNode {
  const t = useText(TABLE_MESSAGES);
  const words = useText(WORDS);
  const button = useRef<HTMLButtonElement>(null);
  const [sending, setSending] = useState(false);
  const seconds = Math.ceil(useTimeLeft(table.dealsAt, session.now) / 1000);
  useEffect(() => {
    // Someone who is writing in the chat keeps the focus.
    if (!document.activeElement?.matches("input, textarea")) button.current?.focus({ preventScroll: true });
  }, []);

  const hosts = isHost(table);
  const ready = !hosts && playerIn(table, table.me)?.ready === true;
  const host = nameIn(table, table.host);

  async function goOn(): Promise<void> {
    if (sending || ready) return;
    setSending(true);
    const outcome = await session.send({ type: hosts ? "start" : "ready" });
    setSending(false);
    if (!outcome.ok && outcome.code !== "round-in-progress") toast(words.refusal(outcome.code), { problem: true });
  }

  return (
    <>
      {(hosts || isSeated(table)) && (
        <Button
          ref={button}
          className="next-button"
          variant="primary"
          size="large"
          icon={ready ? "check" : undefined}
          aria-disabled={ready}
          onClick={() => void goOn()}
        >
          {t(ready ? "ready" : table.champions.length > 0 ? "rematch" : "nextRound")}
        </Button>
      )}
      {(table.dealsAt !== null || ready) && (
        <p className="soft">
          {table.dealsAt === null ? t("waitsForHost", { name: host }) : t("dealsIn", { count: seconds })}
        </p>
      )}
    </>
  );
}

/** The end of a round or match: who won, the places, the score, and the way on. */
export function Result(props: Props): ReactNode {
  const { table, round, seats, actions } = props;
  const t = useText(TABLE_MESSAGES);
  const words = useText(WORDS);
  const titleId = useId();
  const outcome = outcomeOf(table, round);
  const match = outcome.of === "Match";
  const celebrates = round.seat === null || outcome.winners.some(({ mine, bot }) => mine || !bot);
  const end = round.history.at(-1);
  const oddEnd = end?.type === "end" && end.reason !== "out";
  const why =
    oddEnd && words.log([end], { rules: round.rules, names: seats.map(({ name }) => name), me: round.seat })[0]?.text;

  return (
    <>
      <section className="result paper" aria-labelledby={titleId} data-match={match || undefined}>
        <header>
          <div className="winners">
            {outcome.winners.slice(0, 4).map(({ seat, name, bot }) => (
              <span key={seat}>
                <Avatar name={name} bot={Boolean(bot)} mood="glad" />
                <Icon name={match ? "trophy" : "crown"} />
              </span>
            ))}
            {!oddEnd && <CardFace card={round.top} rules={round.rules} />}
          </div>
          <h2 id={titleId}>{headline(outcome, t, words)}</h2>
          <p className="soft">{why || t("firstTo", { count: table.settings.firstTo })}</p>
        </header>
        <Places {...props} />
        <footer>
          <NextRoundButton {...props} />
          {actions && <div className="result-actions">{actions}</div>}
        </footer>
      </section>
      {celebrates && <Confetti count={match ? 80 : 36} />}
    </>
  );
}
