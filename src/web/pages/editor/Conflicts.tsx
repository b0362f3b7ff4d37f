import type { ReactNode } from "react";
import { rankOf, type Rank } from "../../../engine/cards.ts";
import { cautionsOf } from "../../../engine/descriptions/deal.ts";
import type { Conflict } from "../../../engine/mechanisms/mechanism.ts";
import type { OptionName } from "../../../engine/mechanisms/registry.ts";
import { conflictsOf } from "../../../engine/rules/resolve.ts";
import type { Options } from "../../../engine/rules/rules.ts";
import { RULE_WORDS } from "../../../text/rule-words.ts";
import { useText } from "../../state/language.ts";
import { Notice } from "../../ui/Page.tsx";

interface Props {
  readonly rules: Options;
  readonly option: OptionName;
  readonly rank?: Rank;
}

/** The conflicts and cautions that an option has a part in; with a rank, only those of its cards. */
export function Conflicts({ rules, option, rank }: Props): ReactNode {
  const ruleWords = useText(RULE_WORDS);
  const notices = (found: readonly Conflict[], problem: boolean): ReactNode[] =>
    found
      .filter(
        ({ options, cards }) => options.includes(option) && (!rank || cards?.some((card) => rankOf(card) === rank)),
      )
      .map(({ message, phrase }) => (
        <Notice key={message} problem={problem}>
          {ruleWords.phrase(rules, phrase)}
        </Notice>
      ));
  return [...notices(conflictsOf(rules), true), ...notices(cautionsOf(rules), false)];
}
