import { useMemo, useState, type ReactNode } from "react";
import type { Move } from "../../../engine/moves.ts";
import { ruleSetOf } from "../../../engine/rules/edits.ts";
import { remediesAt } from "../../../engine/rules/remedies.ts";
import { resolveRules } from "../../../engine/rules/resolve.ts";
import type { RuleSet } from "../../../engine/rules/rules.ts";
import { checkMove, type Knowledge } from "../../../engine/view.ts";
import { EDITOR_MESSAGES } from "../../../text/compiled/editor.ts";
import { HOME_MESSAGES } from "../../../text/compiled/home.ts";
import { presetOf } from "../../../text/nearest-preset.ts";
import { RULE_WORDS } from "../../../text/rule-words.ts";
import { WORDS } from "../../../text/words.ts";
import { useText } from "../../state/language.ts";
import { savedChoice, type ChosenRules } from "../../state/chosen-rules.ts";
import { changeSetup } from "../../state/setup.ts";
import { Button } from "../../ui/Button.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { toast } from "../../platform/toast.ts";
import { keepRules, twinsOf } from "../../state/save-rules.ts";
import "./Mend.css";
import { Scene } from "./Scene.tsx";

type When = "next-deal" | "now";

interface Props {
  /** Where the move was refused. */
  readonly view: Knowledge;
  readonly move: Move;
  /** The rules that the next deal would have. */
  readonly settings: ChosenRules;
  readonly onMend: (change: { readonly rules: RuleSet; readonly rulesName: string }, when: When) => void;
  readonly onClose: () => void;
}

/** "We play it differently": the rule that refused a move, and the ways to play it that allow the move. */
export default function MendDialog({
  view,
  move,
  settings: { ruleSet, rulesName },
  onMend,
  onClose,
}: Props): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const home = useText(HOME_MESSAGES);
  const words = useText(WORDS);
  const ruleWords = useText(RULE_WORDS);
  const rules = useMemo(() => resolveRules(ruleSet), [ruleSet]);
  const remedies = useMemo(() => remediesAt(view, move, rules), [view, move, rules]);
  const [chosen, setChosen] = useState(0);
  const remedy = remedies[chosen];
  const code = checkMove({ ...view, rules }, move);

  function mend(when: When): void {
    if (remedy === undefined) {
      onMend({ rules: ruleSet, rulesName }, when);
      return;
    }
    const changed = ruleSetOf(presetOf(ruleSet, rules), remedy.rules);
    const own = twinsOf(ruleSet).find(({ name }) => name === rulesName);
    const known = own === undefined ? twinsOf(changed)[0] : undefined;
    const saved = known ?? keepRules({ id: own?.id, name: rulesName || t("defaultName"), ruleSet: changed });
    changeSetup({ rules: savedChoice(saved) });
    onMend({ rules: saved.ruleSet, rulesName: saved.name }, when);
    toast(t("wasSaved", { name: saved.name }));
  }

  const footer = (remedy !== undefined || code === null) && (
    <>
      <Button variant="primary" onClick={() => mend("next-deal")}>
        {t("mend.next")}
      </Button>
      <Button onClick={() => mend("now")}>{t("mend.now")}</Button>
    </>
  );

  return (
    <Dialog title={home("mend")} className="rules-mend" footer={footer} onClose={onClose}>
      <div className="stack">
        <Scene
          top={view.top}
          damage={view.attack?.damage}
          hand={move.type === "play" ? move.cards : []}
          rules={rules}
        />
        {code === null ? (
          <p>{t("mend.already")}</p>
        ) : (
          <p className="soft">{t("mend.asIs", { rule: words.refusal(code, { view: { ...view, rules }, move }) })}</p>
        )}
        {remedy ? (
          <Choice
            label={t("mend.ours")}
            vertical
            value={chosen}
            options={remedies.map((one, value) => ({ value, label: ruleWords.changes(one.rules, rules).join(" ") }))}
            onChange={setChosen}
          />
        ) : (
          code !== null && <p>{t("mend.none")}</p>
        )}
      </div>
    </Dialog>
  );
}
