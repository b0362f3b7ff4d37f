import type { ReactNode } from "react";
import type { View } from "../../engine/view.ts";
import { CONTROLS_MESSAGES } from "../../text/compiled/controls.ts";
import { useText } from "../app/language.ts";
import RulesText from "../rules/RulesText.tsx";
import "./help.css";

const KEYS = [
  ["← →", "keyMove"],
  ["↑ ↓", "keyPlayable"],
  ["Enter", "keyPlay"],
  ["D", "keyMain"],
  ["1 2 3 4", "keySuit"],
  ["Esc", "keyCancel"],
  ["C", "keyCall"],
  ["X", "keyCatch"],
  ["I", "keyPower"],
  ["T", "keyTable"],
  ["H", "keyHint"],
  ["S", "keySort"],
  ["L", "keyLog"],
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

/** The rules of this table, if a view is given, and the controls. */
export default function Help({ view }: { readonly view: View | null }): ReactNode {
  return (
    <div className="stack">
      {view && <RulesText rules={view.rules} players={view.sizes.length} />}
      <ControlsText />
    </div>
  );
}
