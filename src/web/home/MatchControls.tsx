import type { ReactNode } from "react";
import { CALL_STYLES, SETTING_RANGES, type Settings } from "../../table/settings.ts";
import { HOME_MESSAGES } from "../../text/compiled/home.ts";
import { useText } from "../app/language.ts";
import { Choice } from "../ui/Choice.tsx";
import { Stepper } from "../ui/Stepper.tsx";

export type MatchSettings = Pick<Settings, "firstTo" | "callStyle" | "callSeconds">;

interface MatchControlsProps {
  readonly value: MatchSettings;
  /** Whether the rules have a call; without one there is nothing to set for it. */
  readonly hasCall: boolean;
  readonly onChange: (change: Partial<MatchSettings>) => void;
}

/** The match's length and how the call goes, as rows for a `stack`. */
export function MatchControls({ value, hasCall, onChange }: MatchControlsProps): ReactNode {
  const t = useText(HOME_MESSAGES);
  const { firstTo: wins, callSeconds: seconds } = SETTING_RANGES;
  return (
    <>
      <Stepper
        label={t("firstTo")}
        min={wins[0]}
        max={wins[1]}
        value={value.firstTo}
        onChange={(firstTo) => onChange({ firstTo })}
      />
      {hasCall && (
        <Choice
          label={t("call")}
          hint={t(`${value.callStyle}Help`)}
          value={value.callStyle}
          options={CALL_STYLES.map((style) => ({ value: style, label: t(style) }))}
          onChange={(callStyle) => onChange({ callStyle })}
        />
      )}
      {hasCall && value.callStyle === "window" && (
        <Stepper
          label={t("callSeconds")}
          min={seconds[0]}
          max={seconds[1]}
          value={value.callSeconds}
          format={(count) => t("seconds", { count })}
          onChange={(callSeconds) => onChange({ callSeconds })}
        />
      )}
    </>
  );
}

const PACES = { slow: 2200, steady: 1100, brisk: 600, fast: 200 } as const;

/** How long bots take over a move, in ms. */
export function PaceControl({
  value,
  onChange,
}: {
  readonly value: number;
  readonly onChange: (paceMs: number) => void;
}): ReactNode {
  const t = useText(HOME_MESSAGES);
  const options = Object.entries(PACES).map(([name, ms]) => ({ value: ms, label: t(name as keyof typeof PACES) }));
  const nearest = options.reduce((best, next) =>
    Math.abs(next.value - value) < Math.abs(best.value - value) ? next : best,
  );
  return <Choice<number> label={t("pace")} value={nearest.value} options={options} onChange={onChange} />;
}
