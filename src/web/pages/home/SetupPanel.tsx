import { lazy, Suspense, useState, type ReactNode } from "react";
import { resolveRules } from "../../../engine/rules/resolve.ts";
import { BOT_NAMES } from "../../../table/names.ts";
import { HOME_MESSAGES } from "../../../text/compiled/home.ts";
import { FIRST_WORDS } from "../../../text/first-words.ts";
import { useText, withWording } from "../../state/language.ts";
import { Avatar } from "../../avatars/Avatar.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Stepper } from "../../ui/Stepper.tsx";
import { RulePicker } from "../../features/rules/RulePicker.tsx";
import { botRange, changeSetup, OFFERED_LEVELS, playersIn, useSetup } from "../../state/setup.ts";
import "./SetupPanel.css";

const MoreOptions = lazy(() => withWording(import("./MoreOptions.tsx")));

/** What the next game will be: rules, opponents and level, with the rest behind "More". */
export function SetupPanel(): ReactNode {
  const t = useText(HOME_MESSAGES);
  const words = useText(FIRST_WORDS);
  const setup = useSetup();
  const { rules, bots, level, guests, firstTo } = setup;
  const [more, setMore] = useState(false);
  const shared = guests.length > 0;
  const summary = [
    words.goal({ rules: resolveRules(rules.ruleSet), firstTo }),
    ...(shared ? [t("peopleCount", { count: guests.length + 1 })] : []),
  ];

  return (
    <section className="home-setup paper" aria-label={t("nextGame")}>
      <RulePicker value={rules} players={playersIn(setup)} onChange={(chosen) => changeSetup({ rules: chosen })} />
      <div className="home-opponents">
        <div className="home-faces" aria-hidden="true">
          {BOT_NAMES.slice(0, bots).map((name) => (
            <span key={name}>
              <Avatar of={{ name }} />
            </span>
          ))}
        </div>
        <Stepper
          label={t(shared ? "bots" : "opponents")}
          hideLabel
          {...botRange(guests.length)}
          value={bots}
          format={(count) => t(shared ? "botCount" : "opponentCount", { count })}
          onChange={(count) => changeSetup({ bots: count })}
        />
      </div>
      <Choice
        label={t("level")}
        hideLabel
        className="home-levels"
        disabled={bots === 0}
        value={level}
        options={OFFERED_LEVELS.map((offered) => ({ value: offered, label: words.level(offered) }))}
        onChange={(chosen) => changeSetup({ level: chosen })}
      />
      <button type="button" className="home-more" aria-haspopup="dialog" onClick={() => setMore(true)}>
        <span className="soft">{summary.join(" · ")}</span> {t("more")}
        <Icon name="next" size={18} />
      </button>
      <Suspense>{more && <MoreOptions onClose={() => setMore(false)} />}</Suspense>
    </section>
  );
}
