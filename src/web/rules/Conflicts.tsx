import type { ReactNode } from "react";
import { rankOf, type Rank } from "../../engine/cards.ts";
import type { OptionName } from "../../engine/mechanisms/registry.ts";
import { conflictsOf } from "../../engine/rules/resolve.ts";
import { dealSize, MAX_PLAYERS, PLAYER_COUNTS, type Options } from "../../engine/rules/rules.ts";
import { EDITOR_MESSAGES } from "../../text/compiled/editor.ts";
import { RULE_WORDS } from "../../text/rule-words.ts";
import { useText } from "../app/language.ts";
import { Notice } from "../ui/Page.tsx";

interface Props {
  readonly rules: Options;
}

/** The conflicts that an option has a part in; with a rank, only those of its cards. */
export function Conflicts({
  rules,
  option,
  rank,
}: Props & { readonly option: OptionName; readonly rank?: Rank }): ReactNode {
  const ruleWords = useText(RULE_WORDS);
  return conflictsOf(rules)
    .filter(({ options, cards }) => options.includes(option) && (!rank || cards?.some((card) => rankOf(card) === rank)))
    .map(({ message, phrase }) => (
      <Notice key={message} problem>
        {ruleWords.phrase(rules, phrase)}
      </Notice>
    ));
}

export function mostPlayers(rules: Options): number {
  return Math.max(...PLAYER_COUNTS.filter((players) => dealSize(rules, players).stockSize > 0));
}

/** Not an error: the rules work, for a smaller table. */
export function SeatLimit({ rules }: Props): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const count = mostPlayers(rules);
  const { packs } = dealSize(rules, MAX_PLAYERS);
  return count < MAX_PLAYERS && <Notice>{t(packs === 1 ? "seats" : "seatsTwoPacks", { count })}</Notice>;
}
