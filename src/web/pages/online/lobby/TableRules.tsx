import { useState, type ReactNode } from "react";
import { mostPlayers, hasCall, MIN_PLAYERS } from "../../../../engine/rules/rules.ts";
import { dropsTotals, isTargetPassed } from "../../../../presenter/company.ts";
import type { Settings } from "../../../../table/settings.ts";
import { nextSeats } from "../../../../table/state.ts";
import { ONLINE_MESSAGES } from "../../../../text/compiled/online.ts";
import { presetOf } from "../../../../text/nearest-preset.ts";
import { RULE_WORDS } from "../../../../text/rule-words.ts";
import { WORDS } from "../../../../text/words.ts";
import { useText } from "../../../state/language.ts";
import { CardFace } from "../../../cards/CardFace.tsx";
import { type ChosenRules } from "../../../state/chosen-rules.ts";
import { RulePicker } from "../../../features/rules/RulePicker.tsx";
import { RulesDialog } from "../../../features/rules/RulesDialog.tsx";
import { useRulesTitle } from "../../../features/rules/useRulesTitle.ts";
import { useSavedRules } from "../../../state/saved-rules.ts";
import { Button } from "../../../ui/Button.tsx";
import { Icon, type IconName } from "../../../ui/Icon.tsx";
import { Notice } from "../../../ui/Page.tsx";
import { useJoinedTable } from "../joined/context.ts";
import { useLimits } from "../../../state/server.ts";
import { TableOptions } from "./TableOptions.tsx";

/** The rules in brief: what sets them apart, and what each special card does. */
function RulesSummary({ settings: { rules, ruleSet } }: { readonly settings: Settings }): ReactNode {
  const words = useText(WORDS);
  const ruleWords = useText(RULE_WORDS);
  const preset = presetOf(ruleSet, rules);
  const changes = ruleWords.changes(rules, preset);
  return (
    <>
      {changes.length === 0 ? (
        <p className="rule-summary">{words.presetSummary(preset)}</p>
      ) : (
        <div className="rule-changes">
          <strong>{ruleWords.changesTitle(preset)}</strong>
          <ul>
            {changes.map((change) => (
              <li key={change}>{change}</li>
            ))}
          </ul>
        </div>
      )}
      <ul className="rule-cards">
        {ruleWords.powers(rules).map(({ cards: [card], name, label }) => (
          <li key={name}>
            {card && <CardFace card={card} rules={rules} />}
            <span className="visually-hidden">{name}: </span>
            {label}
          </li>
        ))}
      </ul>
    </>
  );
}

function SettingsSummary({ settings }: { readonly settings: Settings }): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const words = useText(WORDS);
  const { awayMs } = useLimits();
  const { turnSeconds, callStyle, callSeconds, allowHelper, rules } = settings;
  const fact = (icon: IconName, text: string): ReactNode => (
    <li>
      <Icon name={icon} size={18} />
      {text}
    </li>
  );
  return (
    <ul className="facts">
      {fact("trophy", words.goal(settings))}
      {fact("clock", turnSeconds === 0 ? t("clock.none") : t("clock.each", { seconds: turnSeconds }))}
      {hasCall(rules) && fact("sound", t(`call.${callStyle}`, { seconds: callSeconds }))}
      {fact("hint", t(allowHelper ? "helper.allowed" : "helper.barred"))}
      {fact("bot", t("botPlaysAfter", { seconds: Math.round(awayMs / 1000) }))}
    </ul>
  );
}

/** How this table plays. The host changes it here. */
export function TableRules(): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const { table, view, isHost, ask, open } = useJoinedTable();
  const { settings } = view;
  const title = useRulesTitle(settings);
  const saved = useSavedRules().find(({ name }) => name === settings.rulesName);
  const [reading, setReading] = useState(false);
  const players = Math.max(MIN_PLAYERS, nextSeats(view).length);
  const choose = ({ ruleSet: rules, rulesName }: ChosenRules): void =>
    void ask({ type: "configure", settings: { rules, rulesName } });
  return (
    <div className="table-rules stack stack-snug">
      {isHost && view.status !== "playing" ? (
        <RulePicker
          value={{ ...settings, id: saved?.id }}
          players={players}
          returnTo={`/t/${table}`}
          onChange={choose}
        />
      ) : (
        <h2>{title}</h2>
      )}
      {dropsTotals(view) && <Notice icon="trophy">{t("newMatch")}</Notice>}
      {isTargetPassed(view) && <Notice icon="trophy">{t("targetReached")}</Notice>}
      <RulesSummary settings={settings} />
      <SettingsSummary settings={settings} />
      <div className="row">
        <Button icon="book" onClick={() => setReading(true)}>
          {t("allRules")}
        </Button>
        {isHost && (
          <Button icon="settings" onClick={() => open(<TableOptions />)}>
            {t("options")}
          </Button>
        )}
      </div>
      {reading && (
        <RulesDialog
          rules={settings.rules}
          players={Math.max(MIN_PLAYERS, mostPlayers(settings.rules, players))}
          onClose={() => setReading(false)}
        />
      )}
    </div>
  );
}
