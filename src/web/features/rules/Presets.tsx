import { Fragment, type AriaAttributes, type ReactNode } from "react";
import type { Card } from "../../../engine/cards.ts";
import { MAIN_PRESETS, RELATED_PRESETS, type Options, type PresetName } from "../../../engine/rules/rules.ts";
import { HOME_MESSAGES } from "../../../text/compiled/home.ts";
import { FIRST_WORDS } from "../../../text/first-words.ts";
import { useText } from "../../state/language.ts";
import { Icon, type IconName } from "../../ui/Icon.tsx";
import { Fan } from "../../cards/Fan.tsx";
import "./Presets.css";

const EMBLEMS: Readonly<Record<PresetName, readonly Card[]>> = {
  classic: ["2C", "3H", "AS"],
  korean: ["AS", "XB", "XR"],
  pesten: ["7H", "8S", "JD"],
  "yksi-kortti": ["5C", "5D", "5S"],
  "crazy-eights": ["8C", "8H", "8S"],
  "mau-mau": ["7D", "8S", "JC"],
  prsi: ["7C", "QD", "AH"],
  switch: ["2D", "JH", "JS"],
  makao: ["4S", "KH", "QD"],
  "hundred-one": ["9H", "KS", "QS"],
  blank: ["4C", "5H", "6S"],
};

/** The cards that stand for a game. With rules, they wear their badges. */
export function Emblem({ preset, rules }: { readonly preset: PresetName; readonly rules?: Options }): ReactNode {
  return <Fan cards={EMBLEMS[preset]} rules={rules} />;
}

interface PresetListProps {
  /** If it is a relative, their fold starts open. */
  readonly chosen?: PresetName | null;
  readonly children: (preset: PresetName) => ReactNode;
}

/** One Card under its own names, and its relatives one tap further. */
export function PresetList({ chosen, children }: PresetListProps): ReactNode {
  const item = (preset: PresetName): ReactNode => <Fragment key={preset}>{children(preset)}</Fragment>;
  return (
    <div className="rules-list stack stack-tight">
      {MAIN_PRESETS.map(item)}
      <details open={RELATED_PRESETS.some((preset) => preset === chosen)}>
        <summary className="rules-fold">
          {useText(HOME_MESSAGES)("relatives")}
          <Icon name="down" />
        </summary>
        <div className="rules-list stack stack-tight">{RELATED_PRESETS.map(item)}</div>
      </details>
    </div>
  );
}

export interface RulesOptionProps extends AriaAttributes {
  readonly preset: PresetName;
  readonly rules?: Options;
  readonly caption?: string;
  /** By default the preset's name, and under it the preset's summary. */
  readonly title?: string;
  readonly children?: ReactNode;
  readonly icon?: IconName;
  /** With a route, it is a link. */
  readonly to?: string;
  readonly onClick?: () => void;
}

/** Rules to choose or open: an emblem, a name, and what goes over and under that. */
export function RulesOption(props: RulesOptionProps): ReactNode {
  const words = useText(FIRST_WORDS);
  const { preset, rules, caption, title, children = words.presetSummary(preset), icon, to, ...rest } = props;
  const Control = to === undefined ? "button" : "a";
  return (
    <Control className="rules-option" {...(to === undefined ? { type: "button" } : { href: `#${to}` })} {...rest}>
      <Emblem preset={preset} rules={rules} />
      <span className="rules-words">
        {caption && <span className="soft rules-caption">{caption}</span>}{" "}
        <strong>{title ?? words.preset(preset)}</strong> <span className="soft rules-summary">{children}</span>
      </span>
      {icon && <Icon name={icon} />}
    </Control>
  );
}
