import { useEffect, useMemo, useState, type ReactNode } from "react";
import { resolveRules } from "../../engine/rules/resolve.ts";
import { cleanText } from "../../table/names.ts";
import { HOME_MESSAGES } from "../../text/compiled/home.ts";
import { useText } from "../app/language.ts";
import { usePreferences } from "../app/preferences.ts";
import { useSignal } from "../app/signal.ts";
import { peek, savedMatch } from "../local/saves.ts";
import { startMatch } from "../local/start.ts";
import { Button, LinkButton } from "../ui/Button.tsx";
import { Confirm } from "../ui/Dialog.tsx";
import { mostPlayers } from "./chosen-rules.ts";
import { settingsOf, useSetup } from "./setup.ts";
import { useRulesTitle } from "./useRulesTitle.ts";

/** Play; or, while a match is unfinished, Continue and New game. */
export function PlayButtons(): ReactNode {
  const t = useText(HOME_MESSAGES);
  const owner = usePreferences();
  const setup = useSetup();
  const { rules, guests, bots, level } = setup;
  const table = useSignal(savedMatch)?.table;
  const saved = useMemo(() => (table === undefined ? null : peek(table)), [table]);
  const savedTitle = useRulesTitle(saved?.settings ?? rules);
  const [replacing, setReplacing] = useState(false);
  // The table takes a moment to load after a deal, and Play shouldn't turn into Continue in the meantime.
  const [dealt, setDealt] = useState(false);

  // Fetched while the person looks around, so that Play needs no wait.
  useEffect(() => void import("../local/PlayPage.tsx").catch(() => null), []);

  const players = 1 + guests.length + bots;
  const disabled = mostPlayers(resolveRules(rules.ruleSet), players) < players;
  const deal = (): void => {
    setDealt(true);
    const people = [owner, ...guests].map(({ name, helper }, index) => ({
      name: cleanText(name) || (guests.length === 0 ? t("player") : t("numberedPlayer", { number: index + 1 })),
      helper,
    }));
    startMatch({ people, bots: Array.from({ length: bots }, () => level), settings: settingsOf(setup) });
  };

  if (saved === null || saved.champions.length > 0 || (dealt && !replacing)) {
    return (
      <div className="home-play">
        <Button variant="primary" size="large" icon="play" disabled={disabled} onClick={deal}>
          {t("play")}
        </Button>
      </div>
    );
  }
  // The table's own count runs on through rematches.
  const round = saved.players.reduce((sum, { wins }) => sum + wins, 1);
  return (
    <div className="home-play">
      <LinkButton to="/play" variant="primary" size="large" className="home-continue">
        {t("continue")} <small>{t("savedMatch", { rules: savedTitle, round })}</small>
      </LinkButton>
      <Button disabled={disabled} onClick={() => setReplacing(true)}>
        {t("newGame")}
      </Button>
      <Confirm
        open={replacing}
        title={t("replaceTitle")}
        action={t("deal")}
        onConfirm={deal}
        onClose={() => setReplacing(false)}
      >
        {t("replaceHelp")}
      </Confirm>
    </div>
  );
}
