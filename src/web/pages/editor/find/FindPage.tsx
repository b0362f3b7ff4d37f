// "Find our rules". The address holds the game and the replies so far, so a reload loses none. All the questions share
// one entry of the history, so one Back leaves.
import type { ReactNode } from "react";
import { ruleSetOf } from "../../../../engine/rules/edits.ts";
import { damageOf, PRESET_NAMES, type PresetName } from "../../../../engine/rules/rules.ts";
import { EDITOR_MESSAGES } from "../../../../text/compiled/editor.ts";
import { FIND_MESSAGES } from "../../../../text/compiled/find.ts";
import { HOME_MESSAGES } from "../../../../text/compiled/home.ts";
import { capitalise } from "../../../../text/grammar.ts";
import { WORDS } from "../../../../text/words.ts";
import { useText } from "../../../state/language.ts";
import { navigate } from "../../../platform/navigation.ts";
import { CardText } from "../../../cards/CardText.tsx";
import { savedChoice } from "../../../state/chosen-rules.ts";
import { changeSetup } from "../../../state/setup.ts";
import { Button, IconButton } from "../../../ui/Button.tsx";
import { Page, Panel } from "../../../ui/Page.tsx";
import { keepRules, twinsOf } from "../../../state/save-rules.ts";
import { PresetList, RulesOption } from "../../../features/rules/Presets.tsx";
import { rulesRoute } from "../routes.tsx";
import { Scene } from "../../../features/mend/Scene.tsx";
import "./Find.css";
import { progressOf, QUESTIONS, type Answer } from "./questions.ts";

const UNKNOWN = "x";

function go(query: string): void {
  navigate(rulesRoute(query), { replace: true });
}

function Games(): ReactNode {
  const t = useText(FIND_MESSAGES);
  const open = (preset: PresetName): void => go(`${QUESTIONS[preset].length > 0 ? "find" : "preset"}=${preset}`);
  return (
    <Panel title={t("game")}>
      <p className="soft">{t("intro")}</p>
      <PresetList>{(preset) => <RulesOption preset={preset} icon="next" onClick={() => open(preset)} />}</PresetList>
    </Panel>
  );
}

function Questions({ preset, replies }: { preset: PresetName; replies: string }): ReactNode {
  const t = useText(FIND_MESSAGES);
  const editor = useText(EDITOR_MESSAGES);
  const words = useText(WORDS);
  const { rules, given, next: question, total } = progressOf(preset, Array.from(replies, Number));
  if (question === null) return <Games />;
  const { top, hand, attacked, others } = question;

  function reply(sign: string): void {
    const after = progressOf(preset, Array.from(replies + sign, Number));
    if (after.next !== null) {
      go(`find=${preset}&replies=${replies}${sign}`);
      return;
    }
    const ruleSet = ruleSetOf(preset, after.rules);
    const saved = twinsOf(ruleSet)[0] ?? keepRules({ name: editor("defaultName"), ruleSet });
    changeSetup({ ...after.settings, rules: savedChoice(saved) });
    go(`found&id=${saved.id}`);
  }

  const labelOf = ({ id: answer, effect }: Answer): string => {
    if (effect) return words.effect(effect);
    if (/^\d/.test(answer)) return t("cards", { count: Number(answer) });
    return t.lookup(t.has(`${question.id}.${answer}`) ? `${question.id}.${answer}` : answer);
  };
  const named = { top: top ? words.theCard(top) : "", card: hand[0] ? words.theCard(hand[0]) : "" };

  return (
    <Panel className="rules-question stack-snug">
      <div className="rules-progress">
        <IconButton
          icon="undo"
          label={t("previous")}
          onClick={() => go(replies === "" ? "find" : `find=${preset}&replies=${replies.slice(0, -1)}`)}
        />
        <span className="soft">{t("progress", { number: given.length + 1, total })}</span>
        <progress value={given.length + 1} max={total} aria-hidden="true" />
      </div>
      <Scene top={top} damage={top && attacked ? damageOf(rules, top) : 0} hand={hand} others={others} />
      <h2 data-arrival>
        <CardText text={capitalise(t.lookup(question.id, { ...named, call: words.call(rules) }))} />
      </h2>
      <div className="rules-list stack stack-tight">
        {question.answers.map((answer, index) => (
          <Button key={`${replies} ${answer.id}`} onClick={() => reply(String(index))}>
            {labelOf(answer)}
          </Button>
        ))}
        <Button key={replies} variant="quiet" onClick={() => reply(UNKNOWN)}>
          {t("unknown")}
        </Button>
      </div>
    </Panel>
  );
}

export function FindPage({ query }: { readonly query: URLSearchParams }): ReactNode {
  const preset = PRESET_NAMES.find((name) => name === query.get("find"));
  return (
    <Page title={useText(HOME_MESSAGES)("find")} className="rules-find">
      {preset ? <Questions preset={preset} replies={query.get("replies") ?? ""} /> : <Games />}
    </Page>
  );
}
