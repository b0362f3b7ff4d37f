import { useRef, useState, type ReactNode } from "react";
import type { Settings } from "../../../table/settings.ts";
import { HOME_MESSAGES } from "../../../text/compiled/home.ts";
import { ONLINE_MESSAGES } from "../../../text/compiled/online.ts";
import { useText } from "../../app/language.ts";
import { MatchControls, PaceControl } from "../../home/MatchControls.tsx";
import { Button } from "../../ui/Button.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Notice } from "../../ui/Page.tsx";
import { Switch } from "../../ui/Switch.tsx";
import { useRoom } from "../room/context.ts";

type Options = Omit<Settings, "rules" | "ruleSet" | "rulesName">;

const CLOCK_SECONDS = [0, 10, 20, 30, 60];

/** The table's options with the unanswered changes on top, so that quick taps on a slow line add up. */
function useOptions(): [Options, (change: Partial<Options>) => void] {
  const { view, ask } = useRoom();
  const [unanswered, setUnanswered] = useState<Partial<Options>>({});
  const underWay = useRef(0);
  const change = (settings: Partial<Options>): void => {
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
  const { view, close } = useRoom();
  const [options, change] = useOptions();
  const clocks = [...new Set([...CLOCK_SECONDS, options.turnSeconds])].sort((a, b) => a - b);
  const done = (
    <Button variant="primary" onClick={close}>
      {home("done")}
    </Button>
  );
  return (
    <Dialog title={t("options")} footer={done} onClose={close}>
      <div className="stack">
        <Choice
          label={t("clock.label")}
          hint={t("clock.help")}
          value={options.turnSeconds}
          options={clocks.map((count) => ({
            value: count,
            label: count ? home("seconds", { count }) : t("clock.off"),
          }))}
          onChange={(turnSeconds) => change({ turnSeconds })}
        />
        {view.status === "playing" ? (
          <Notice icon="lock">{t("fixedInRound")}</Notice>
        ) : (
          <MatchControls value={options} hasCall={view.settings.rules.callPenalty > 0} onChange={change} />
        )}
        <PaceControl value={options.paceMs} onChange={(paceMs) => change({ paceMs })} />
        <Switch
          label={t("helper.allow")}
          hint={home("helperHelp")}
          checked={options.allowHelper}
          onChange={(allowHelper) => change({ allowHelper })}
        />
      </div>
    </Dialog>
  );
}
