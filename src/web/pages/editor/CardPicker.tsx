import { useState, type ReactNode } from "react";
import { ALL_RANKS, listOf, rankOf, suitOf, type Card } from "../../../engine/cards.ts";
import { EDITOR_MESSAGES } from "../../../text/compiled/editor.ts";
import { capitalise } from "../../../text/grammar.ts";
import { WORDS } from "../../../text/words.ts";
import { useText } from "../../state/language.ts";
import { SuitIcon } from "../../cards/SuitIcon.tsx";
import { Button } from "../../ui/Button.tsx";

interface Props {
  readonly label: string;
  /** The cards on offer. */
  readonly among: readonly Card[];
  readonly picked: readonly Card[];
  /** Only whole ranks are picked, and at least so many. */
  readonly leastRanks?: number;
  readonly onChange: (picked: Card[]) => void;
}

/** Picks any ranks, and on request any single cards. */
export function CardPicker({ label, among, picked, leastRanks, onChange }: Props): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const words = useText(WORDS);
  const [singly, setSingly] = useState(false);
  const ranks = ALL_RANKS.filter((rank) => among.some((card) => rankOf(card) === rank));
  const isFewest = listOf(picked).length <= (leastRanks ?? -1);

  function toggle(cards: readonly Card[], content: ReactNode, name?: string): ReactNode {
    const count = cards.filter((card) => picked.includes(card)).length;
    const all = count === cards.length;
    return (
      <Button
        key={String(cards) + (name ?? "")}
        aria-label={name}
        aria-pressed={all || (count > 0 && "mixed")}
        aria-disabled={all && isFewest}
        onClick={() => {
          if (!all) onChange([...picked, ...cards]);
          else if (!isFewest) onChange(picked.filter((card) => !cards.includes(card)));
        }}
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
      {isFewest && <p className="soft">{t("leastRanks", { count: leastRanks ?? 0 })}</p>}
      {!singly && leastRanks === undefined && (
        <Button variant="quiet" icon="down" onClick={() => setSingly(true)}>
          {t("singleCards")}
        </Button>
      )}
    </div>
  );
}
