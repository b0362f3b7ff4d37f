import type { ReactNode } from "react";
import { rankOf, type Rank } from "../../engine/cards.ts";
import { conflictsOf } from "../../engine/rules/resolve.ts";
import { dealSize, effectOf, MAX_PLAYERS, type Options } from "../../engine/rules/rules.ts";
import { EDITOR_MESSAGES } from "../../text/compiled/editor.ts";
import { groupBy } from "../../text/group-by.ts";
import { PLAYER_COUNTS } from "../../text/option-words.ts";
import { WORDS } from "../../text/words.ts";
import { useText } from "../app/language.ts";
import { Notice } from "../ui/Page.tsx";

interface Props {
  readonly rules: Options;
}

/** Cards with both damage and an effect: of one rank, or of all. */
export function PowerConflicts({ rules, rank }: Props & { readonly rank?: Rank }): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const words = useText(WORDS);
  const cards = conflictsOf(rules)
    .flatMap((conflict) => (conflict.type === "damage-and-effect" ? [conflict.card] : []))
    .filter((card) => rank === undefined || rankOf(card) === rank);
  return groupBy(cards, rankOf).map((group) => {
    const effect = effectOf(rules, group[0]);
    return (
      effect && (
        <Notice key={group[0]} problem>
          {t("conflict.power", { cards: words.cards(group), power: words.effect(effect) })}
        </Notice>
      )
    );
  });
}

export function BankruptConflict({ rules }: Props): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  return (
    conflictsOf(rules).some(({ type }) => type === "bankrupt-at-deal") && (
      <Notice problem>{t("conflict.bankrupt", { hand: rules.handSize, limit: rules.bankruptAt })}</Notice>
    )
  );
}

export function mostPlayers(rules: Options): number {
  return Math.max(...PLAYER_COUNTS.filter((players) => dealSize(rules, players).stockSize > 0));
}

/** Not an error: the rules work, for a smaller table. */
export function SeatLimit({ rules }: Props): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const count = mostPlayers(rules);
  return count < MAX_PLAYERS && <Notice>{t(rules.packs === 1 ? "seats" : "seatsTwoPacks", { count })}</Notice>;
}
