import type { ReactNode } from "react";
import type { Rules } from "../../engine/rules/rules.ts";
import { CONTROLS_MESSAGES } from "../../text/compiled/controls.ts";
import { useText } from "../state/language.ts";
import RulesText from "../cards/RulesText.tsx";
import "./help.css";

const KEYS = [
  ["← →", "keyMove"],
  ["↑ ↓", "keyPlayable"],
  ["Enter", "keyPlay"],
  ["D", "keyMain"],
  ["1 … 9", "keyChoose"],
  ["Esc", "keyCancel"],
  ["C", "keyCall"],
  ["X", "keyCatch"],
  ["I", "keyPower"],
  ["T", "keyTable"],
  ["H", "keyHint"],
  ["S", "keySort"],
  ["L", "keyLog"],
  ["P", "keyScores"],
  ["U", "keyTakeBack"],
  ["V", "keyHide"],
  ["R", "keyRules"],
  ["M", "keyMute"],
  ["?", "keyKeys"],
] as const;

function ControlsText(): ReactNode {
  const t = useText(CONTROLS_MESSAGES);
  return (
    <section className="controls-help">
      <h3>{t("touch")}</h3>
      <ul>
        <li>{t("touchPlay")}</li>
        <li>{t("touchPower")}</li>
        <li>{t("touchSeat")}</li>
      </ul>
      <h3>{t("keyboard")}</h3>
      <dl>
        {KEYS.map(([keys, message]) => (
          <div key={message}>
            <dt>
              {keys.split(" ").map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{t(message)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

/** The rules of this table, if they are given, and the controls. */
export default function Help({
  rules,
  players,
}: {
  readonly rules: Rules | null;
  readonly players: number;
}): ReactNode {
  return (
    <div className="stack">
      {rules && <RulesText rules={rules} players={players} />}
      <ControlsText />
    </div>
  );
}
