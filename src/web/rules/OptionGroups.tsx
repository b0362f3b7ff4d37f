import type { ReactNode } from "react";
import type { Card } from "../../engine/cards.ts";
import { PRESETS } from "../../engine/rules/presets.ts";
import type { Options } from "../../engine/rules/rules.ts";
import { EDITOR_MESSAGES } from "../../text/compiled/editor.ts";
import { useText } from "../app/language.ts";
import { PowerIcon } from "../cards/PowerIcon.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Panel } from "../ui/Page.tsx";
import { BankruptConflict, SeatLimit } from "./Conflicts.tsx";
import type { Editing } from "./editing.ts";
import { ranksWith } from "./edits.ts";
import { Fan } from "./Fan.tsx";
import { OptionControl, type Control } from "./OptionControls.tsx";
import "./Options.css";

const fan = (...cards: Card[]): ReactNode => <Fan cards={cards} rules={PRESETS.classic} />;
const badge = (sign: ReactNode, tone: string): ReactNode => (
  <span className="rules-badge" data-tone={tone}>
    {sign}
  </span>
);

/** The popular options, each with a picture. */
const COMMON = {
  sets: fan("5C", "5D", "5S"),
  attackCap: badge(<PowerIcon power="attack" />, "attack"),
  weakerCounter: fan("AH", "2H"),
  mirror: badge(<PowerIcon power="mirror" />, "defence"),
  fullCircle: badge(<Icon name="again" size={26} />, "effect"),
  callPenalty: badge("1!", "call"),
  specialFinish: fan("XR"),
} satisfies Partial<Record<Control, ReactNode>>;

const GROUPS = {
  deal: ["handSize", "packs", "jokers", "openingCard", "seating", "starter"],
  turn: ["voluntaryDraw", "afterDraw", "afterAttack", "defence", "suitCardWild", "jokerColour"],
  end: ["bankruptAt", "bankruptEnds", "playOn"],
} as const satisfies Record<string, readonly Control[]>;

function valueOf(rules: Options, control: Control): string {
  if (control === "mirror") return String(ranksWith(rules, "mirror"));
  const chosen = control === "specialFinish" && rules.specialFinish !== "allowed";
  return String([rules[control], chosen && rules.specialFinishCards]);
}

function isChanged({ rules, base }: Editing, control: Control): boolean {
  return valueOf(rules, control) !== valueOf(base, control);
}

/** Whether the other rules leave this option nothing to decide. */
function isIdle(rules: Options, control: Control): boolean {
  if (control === "jokerColour") return !rules.jokers;
  if (control === "bankruptEnds") return rules.bankruptAt === 0;
  if (control === "suitCardWild") return ranksWith(rules, "suit").length === 0;
  return control === "defence" && ranksWith(rules, "shield").length + ranksWith(rules, "mirror").length === 0;
}

function Row({ control, picture, ...editing }: Editing & { control: Control; picture?: ReactNode }): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const { rules } = editing;
  return (
    <li className="editor-option" data-changed={isChanged(editing, control)}>
      {picture && (
        <span className="rules-picture" aria-hidden="true">
          {picture}
        </span>
      )}
      <OptionControl {...editing} control={control} />
      {isIdle(rules, control) && <p className="soft rules-idle">{t("idle")}</p>}
      {(control === "handSize" || control === "bankruptAt") && <BankruptConflict rules={rules} />}
      {control === "packs" && <SeatLimit rules={rules} />}
      {isChanged(editing, control) && <span className="rules-tag">{t("changed")}</span>}
    </li>
  );
}

/** The popular options in view, and the others folded away by subject. */
export function OptionGroups(editing: Editing): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  return (
    <>
      <Panel title={t("group.common")}>
        <ul className="editor-options">
          {Object.entries(COMMON).map(([control, picture]) => (
            <Row key={control} {...editing} control={control as Control} picture={picture} />
          ))}
        </ul>
      </Panel>
      {(Object.keys(GROUPS) as (keyof typeof GROUPS)[]).map((group) => (
        <details key={group} className="rules-group paper">
          <summary>
            <h2>{t(`group.${group}`)}</h2>
            {GROUPS[group].some((control) => isChanged(editing, control)) && (
              <span className="rules-tag">{t("changed")}</span>
            )}
            <Icon name="down" />
          </summary>
          <ul className="editor-options">
            {GROUPS[group].map((control) => (
              <Row key={control} {...editing} control={control} />
            ))}
          </ul>
        </details>
      ))}
    </>
  );
}
