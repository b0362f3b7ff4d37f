import { useId, useState, type ReactNode } from "react";
import { cardsOfRank, isJoker, RANKS, type Card } from "../../../engine/cards.ts";
import { commonest, differsFor, MAP_OPTIONS, powerKey } from "../../../engine/rules/edits.ts";
import { cardsInPlay, isSpecial, type Options } from "../../../engine/rules/rules.ts";
import { EDITOR_MESSAGES } from "../../../text/compiled/editor.ts";
import { RULE_WORDS } from "../../../text/rule-words.ts";
import { WORDS } from "../../../text/words.ts";
import { useText } from "../../state/language.ts";
import { CardFace } from "../../cards/CardFace.tsx";
import { CardDialog } from "./CardDialog.tsx";
import "./CardGrid.css";
import { Conflicts } from "./Conflicts.tsx";
import type { Editing } from "./editing.ts";

interface Tile {
  readonly key: string;
  readonly cards: readonly Card[];
  readonly shown: Card;
  /** It stands for its rank, not for one card. */
  readonly whole: boolean;
}

/** A tile for each rank in play, and one for each card whose power differs from its rank's. */
function tilesOf(rules: Options): Tile[] {
  const single = (card: Card): Tile => ({ key: card, cards: [card], shown: card, whole: false });
  const inPlay = cardsInPlay(rules);
  const ranks = RANKS.flatMap((rank, index) => {
    const inPack = cardsOfRank(rank).filter((card) => inPlay.includes(card));
    if (inPack.length === 0) return [];
    // The suits take turns to stand for their rank.
    const cards = [...inPack.slice((index + 1) % 4), ...inPack.slice(0, (index + 1) % 4)];
    const usual = commonest(cards, (card) => powerKey(rules, card));
    const others = inPack.filter((card) => !usual.includes(card));
    if (usual.length <= others.length) return inPack.map(single);
    return [{ key: rank, cards: usual, shown: usual[0], whole: true }, ...others.map(single)];
  });
  return [...ranks, ...inPlay.filter(isJoker).map(single)];
}

/** The pack laid out on the felt, each card with its power. */
export function CardGrid(editing: Editing): ReactNode {
  const { rules, base } = editing;
  const t = useText(EDITOR_MESSAGES);
  const words = useText(WORDS);
  const ruleWords = useText(RULE_WORDS);
  const titleId = useId();
  const [opened, setOpened] = useState<Tile | null>(null);

  return (
    <section className="rules-cards stack stack-snug" aria-labelledby={titleId}>
      <header>
        <h2 id={titleId}>{t("cards")}</h2>
        <p className="soft">{t("cardsHint")}</p>
      </header>
      <ul>
        {tilesOf(rules).map((tile) => {
          const { key, cards, shown } = tile;
          const label = words.power(rules, shown)?.label ?? t("power.none");
          const changed = cards.some((card) => MAP_OPTIONS.some((option) => differsFor(rules, base, option, card)));
          const plain = !isSpecial(rules, shown);
          return (
            <li key={key}>
              <button
                type="button"
                aria-label={`${ruleWords.cards(cards)}: ${label}${changed ? `, ${t("changed")}` : ""}`}
                aria-haspopup="dialog"
                data-whole={tile.whole}
                data-plain={plain}
                data-changed={changed}
                onClick={() => setOpened(tile)}
              >
                <span className="rules-pile">
                  <CardFace card={shown} rules={rules} />
                </span>
                {label}
              </button>
            </li>
          );
        })}
      </ul>
      {opened === null ? (
        <Conflicts rules={rules} option="effects" />
      ) : (
        <CardDialog {...editing} card={opened.shown} whole={opened.whole} onClose={() => setOpened(null)} />
      )}
    </section>
  );
}
