import type { ReactNode } from "react";
import { OPTION_NAMES, OPTION_SPECS, type OptionName } from "../../engine/mechanisms/registry.ts";
import { PRESETS } from "../../engine/rules/presets.ts";
import { factsOf } from "../../engine/rules/rules.ts";
import { EDITOR_MESSAGES } from "../../text/compiled/editor.ts";
import { useText } from "../app/language.ts";
import { PowerIcon } from "../cards/PowerIcon.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Panel } from "../ui/Page.tsx";
import { Conflicts, SeatLimit } from "./Conflicts.tsx";
import type { Editing } from "./editing.ts";
import { Fan } from "./Fan.tsx";
import { OptionControl } from "./OptionControls.tsx";
import "./Options.css";

const FOLDED_GROUPS = ["deal", "turn", "end"] as const;

function optionsOf(group: string): OptionName[] {
  return OPTION_NAMES.filter((option) => OPTION_SPECS[option].group === group);
}

function isChanged({ rules, base }: Editing, option: OptionName): boolean {
  return JSON.stringify(rules[option]) !== JSON.stringify(base[option]);
}

function Row({ option, ...editing }: Editing & { readonly option: OptionName }): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const { rules } = editing;
  const { picture, matters, values } = OPTION_SPECS[option];
  const idle = matters?.(rules, factsOf(rules)) === false;
  if (idle && values.type === "list") return null;
  return (
    <li className="editor-option" data-changed={isChanged(editing, option)}>
      {picture && (
        <span className="rules-picture" aria-hidden="true">
          {typeof picture === "string" ? (
            <span className="rules-badge">
              <PowerIcon icon={picture} />
            </span>
          ) : (
            <Fan cards={picture} rules={PRESETS.classic} />
          )}
        </span>
      )}
      <OptionControl {...editing} option={option} />
      {idle && <p className="soft rules-idle">{t("idle")}</p>}
      <Conflicts rules={rules} option={option} />
      {option === "packs" && <SeatLimit rules={rules} />}
      {isChanged(editing, option) && <span className="rules-tag">{t("changed")}</span>}
    </li>
  );
}

/** The popular options in view, and the others folded away by subject. */
export function OptionGroups(editing: Editing): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const rows = (group: string): ReactNode => (
    <ul className="editor-options">
      {optionsOf(group).map((option) => (
        <Row key={option} {...editing} option={option} />
      ))}
    </ul>
  );
  return (
    <>
      <Panel title={t("group.common")}>{rows("common")}</Panel>
      {FOLDED_GROUPS.map((group) => (
        <details key={group} className="rules-group paper">
          <summary>
            <h2>{t(`group.${group}`)}</h2>
            {optionsOf(group).some((option) => isChanged(editing, option)) && (
              <span className="rules-tag">{t("changed")}</span>
            )}
            <Icon name="down" />
          </summary>
          {rows(group)}
        </details>
      ))}
    </>
  );
}
