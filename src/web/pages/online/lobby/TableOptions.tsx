import { useRef, useState, type ReactNode } from "react";
import { isTargetPassed } from "../../../../presenter/company.ts";
import { FIXED_IN_ROUND, SETTINGS, type MatchSettings } from "../../../../table/setting-specs.ts";
import { HOME_MESSAGES } from "../../../../text/compiled/home.ts";
import { ONLINE_MESSAGES } from "../../../../text/compiled/online.ts";
import { useText } from "../../../state/language.ts";
import { SettingControl } from "../../../features/settings/SettingControl.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Notice } from "../../../ui/Page.tsx";
import { Switch } from "../../../ui/Switch.tsx";
import { MORE_ICONS } from "../../../ui/more-icons.ts";
import { useJoinedTable } from "../joined/context.ts";

/** The table's options with the unanswered changes on top, so that quick taps on a slow line add up. */
function useOptions(): [MatchSettings, (change: Partial<MatchSettings>) => void] {
  const { view, ask } = useJoinedTable();
  const [unanswered, setUnanswered] = useState<Partial<MatchSettings>>({});
  const underWay = useRef(0);
  const change = (settings: Partial<MatchSettings>): void => {
    setUnanswered({ ...unanswered, ...settings });
    underWay.current++;
    void ask({ type: "configure", settings }).then(() => {
      if (--underWay.current === 0) setUnanswered({});
    });
  };
  return [{ ...view.settings, ...unanswered }, change];
}

/** The host's settings besides the rules. */
export function TableOptions(): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const home = useText(HOME_MESSAGES);
  const { view, ask, close } = useJoinedTable();
  const [options, change] = useOptions();
  const fixed = view.status === "playing" ? FIXED_IN_ROUND : [];
  const done = (
    <Button variant="primary" onClick={close}>
      {home("done")}
    </Button>
  );
  return (
    <Dialog title={t("options")} footer={done} onClose={close}>
      <div className="stack">
        {SETTINGS.map(([name]) => {
          if (!fixed.includes(name)) {
            return (
              <SettingControl key={name} name={name} values={options} rules={view.settings.rules} onChange={change} />
            );
          }
          return (
            name === fixed[0] && (
              <Notice key={name} icon={MORE_ICONS.lock}>
                {t("fixedInRound")}
              </Notice>
            )
          );
        })}
        {isTargetPassed(view) && <Notice icon="trophy">{t("targetReached")}</Notice>}
        {!view.listed && (
          <Switch
            label={t("dropIn.label")}
            hint={t("dropIn.help")}
            checked={view.dropIn}
            onChange={(allowed) => void ask({ type: "drop-in", allowed })}
          />
        )}
        <Switch
          label={t("lock.label")}
          hint={t("lock.help")}
          checked={view.locked}
          onChange={(locked) => void ask({ type: "lock", locked })}
        />
      </div>
    </Dialog>
  );
}
