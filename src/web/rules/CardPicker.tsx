import { useState, type ReactNode } from "react";
import { ALL_RANKS, isCard, isListed, PACK, rankOf, suitOf, type Card, type RankOrCard } from "../../engine/cards.ts";
import { EDITOR_MESSAGES } from "../../text/compiled/editor.ts";
import { capitalise } from "../../text/grammar.ts";
import { WORDS } from "../../text/words.ts";
import { useText } from "../app/language.ts";
import { SuitIcon } from "../cards/SuitIcon.tsx";
import { Button } from "../ui/Button.tsx";
import { listOf } from "./edits.ts";

interface Props {
  readonly label: string;
  /** The cards on offer. */
  readonly among: readonly Card[];
  readonly value: readonly RankOrCard[];
  readonly onChange: (value: RankOrCard[]) => void;
}

/** Picks any ranks, and on request any single cards. */
export function CardPicker({ label, among, value, onChange }: Props): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const words = useText(WORDS);
  const [singly, setSingly] = useState(() => value.some(isCard));
  const picked = PACK.filter((card) => isListed(value, card));
  const ranks = ALL_RANKS.filter((rank) => among.some((card) => rankOf(card) === rank));

  function toggle(cards: readonly Card[], content: ReactNode, name?: string): ReactNode {
    const count = cards.filter((card) => picked.includes(card)).length;
    const all = count === cards.length;
    return (
      <Button
        key={String(cards) + (name ?? "")}
        aria-label={name}
        aria-pressed={all || (count > 0 && "mixed")}
        onClick={() => onChange(listOf(all ? picked.filter((card) => !cards.includes(card)) : [...picked, ...cards]))}
      >
        {content}
      </Button>
    );
  }

  function toggleCard(card: Card): ReactNode {
    const suit = suitOf(card);
    return toggle([card], suit === null ? words.card(card) : <SuitIcon suit={suit} />, words.spokenCard(card));
  }

  return (
    <div role="group" aria-label={label} className="rules-picker" data-singly={singly}>
      {ranks.map((rank) => {
        const cards = among.filter((card) => rankOf(card) === rank);
        return (
          <div key={rank} data-rank={rank}>
            {toggle(cards, rank === "X" ? capitalise(words.rank(rank)) : rank)}
            {singly && cards.map(toggleCard)}
          </div>
        );
      })}
      {!singly && (
        <Button variant="quiet" icon="down" onClick={() => setSingly(true)}>
          {t("singleCards")}
        </Button>
      )}
    </div>
  );
}
