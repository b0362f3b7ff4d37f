import { useMemo, useState, type ReactNode } from "react";
import type { Move } from "../../../engine/moves.ts";
import { ruleSetOf } from "../../../engine/rules/edits.ts";
import { remediesAt } from "../../../engine/rules/remedies.ts";
import { resolveRules } from "../../../engine/rules/resolve.ts";
import type { Options } from "../../../engine/rules/rules.ts";
import { checkMove, type Knowledge } from "../../../engine/view.ts";
import type { LocalTable } from "../../../table/local.ts";
import { COMPARE_RULES } from "../../../text/compare-rules.ts";
import { EDITOR_MESSAGES } from "../../../text/compiled/editor.ts";
import { HOME_MESSAGES } from "../../../text/compiled/home.ts";
import { presetOf } from "../../../text/nearest-preset.ts";
import { RULE_WORDS } from "../../../text/rule-words.ts";
import { WORDS } from "../../../text/words.ts";
import { toast } from "../../platform/toast.ts";
import { useLanguage, useText } from "../../state/language.ts";
import { twinsOf } from "../../state/save-rules.ts";
import { savedRules } from "../../state/saved-rules.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import "./Mend.css";
import { mendedRules, saveMended } from "./save-mended.ts";
import { Scene } from "./Scene.tsx";

interface Props {
  readonly table: LocalTable;
  /** Where the move was refused. */
  readonly view: Knowledge;
  readonly move: Move;
  readonly onClose: () => void;
}

function Differences({ before, after }: Readonly<Record<"before" | "after", Options>>): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const { differences } = useText(COMPARE_RULES)(before, after);
  return (
    <ul className="stack stack-snug" aria-label={t("mend.changes")} aria-live="polite">
      {differences.map(({ topic, sides: [was, is] }) => (
        <li key={topic}>
          <b>{topic}</b>
          <p className="soft">{t("mend.before", { rule: was })}</p>
          <p>{t("mend.after", { rule: is })}</p>
        </li>
      ))}
    </ul>
  );
}

/** "We play it differently": the rules that allow a refused move, with all that they change. */
export default function MendDialog({ table, view, move, onClose }: Props): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const home = useText(HOME_MESSAGES);
  const words = useText(WORDS);
  const ruleWords = useText(RULE_WORDS);
  const language = useLanguage();
  const [{ atTable, own }] = useState(() => {
    const { ruleSet, rulesName } = table.session().view().settings;
    const atTable = table.nextRules ?? { rules: ruleSet, rulesName };
    // The saved rules may have been edited or renamed since the deal.
    const named = savedRules.get().find(({ name }) => name === atTable.rulesName);
    return { atTable, own: named ?? (atTable.rulesName === "" ? undefined : twinsOf(atTable.rules)[0]) };
  });
  const written = own?.ruleSet ?? atTable.rules;
  const rules = useMemo(() => resolveRules(written), [written]);
  const remedies = useMemo(() => remediesAt(view, move, rules), [view, move, rules]);
  const [chosen, setChosen] = useState(0);
  const remedy = remedies[chosen];
  const ruleSet = remedy && ruleSetOf(presetOf(written, rules), remedy);
  const code = checkMove(view, move);

  function mend(when: "next-deal" | "now"): void {
    if (ruleSet === undefined) return;
    const mended = mendedRules(own, atTable.rulesName || t("defaultName"), ruleSet);
    const outcome = table.changeRules({ rules: ruleSet, rulesName: mended.name }, when);
    onClose();
    if (!outcome.ok) {
      toast(words.refusal(outcome.code), { problem: true });
      return;
    }
    const unsave = saveMended(mended, language);
    const run = (): void => {
      unsave();
      table.changeRules(atTable, "next-deal");
    };
    toast(t("wasSaved", { name: mended.name }), { action: { label: t("undo"), run } });
  }

  const goesOn = ruleSet !== undefined && table.goesOnUnder(ruleSet);
  const footer =
    ruleSet === undefined ? (
      <LinkButton to={own ? `/rules?id=${own.id}` : `/rules?preset=${presetOf(written, rules)}`}>
        {t("title")}
      </LinkButton>
    ) : (
      <>
        <Button variant="primary" onClick={() => mend("next-deal")}>
          {t(goesOn ? "mend.goOn" : "mend.next")}
        </Button>
        {!goesOn && <Button onClick={() => mend("now")}>{t("mend.now")}</Button>}
      </>
    );

  return (
    <Dialog title={home("mend")} className="rules-mend" footer={footer} onClose={onClose}>
      <div className="stack stack-snug">
        <Scene
          top={view.top}
          damage={view.attack?.damage}
          hand={move.type === "play" ? move.cards : []}
          rules={view.rules}
        />
        {remedies.length > 1 && (
          <Choice
            label={t("mend.ours")}
            vertical
            value={chosen}
            options={remedies.map((one, value) => ({ value, label: ruleWords.changes(one, rules).join(" ") }))}
            onChange={setChosen}
          />
        )}
        {remedy ? (
          <Differences before={view.rules} after={remedy} />
        ) : (
          <p>
            {code && words.refusal(code, { view, move })} {t("mend.none")}
          </p>
        )}
        {remedy && !goesOn && <p className="soft">{t("mend.notThisRound")}</p>}
      </div>
    </Dialog>
  );
}
