import { useState, type ReactNode } from "react";
import { joinTable } from "../../../client/api.ts";
import { MAX_PLAYERS } from "../../../engine/rules/rules.ts";
import { cleanText, sameName, uniqueName } from "../../../table/names.ts";
import type { PlayerView, TableView } from "../../../table/view.ts";
import { HOME_MESSAGES } from "../../../text/compiled/home.ts";
import { ONLINE_MESSAGES } from "../../../text/compiled/online.ts";
import { useText } from "../../app/language.ts";
import { setPreferences, usePreferences } from "../../app/preferences.ts";
import { SettingsDialog } from "../../home/Settings.tsx";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Notice, Page, Panel } from "../../ui/Page.tsx";
import { OwnChair, PlayerChair } from "../Chair.tsx";
import { useRulesTitle } from "../../home/useRulesTitle.ts";
import { NameField, useNameCheck } from "../NameField.tsx";
import { nameIn, peopleIn, seatedIn } from "../../../presenter/people.ts";
import { rememberTable } from "../known-tables.ts";
import { Ring } from "../Ring.tsx";
import { claimsToMake } from "../joined/claims.ts";
import { BASE, useExplain } from "../server.ts";
import "./entry.css";
import { useAttempt } from "./useAttempt.ts";

/** What a link opens for someone new: who is there, and a place for their name. */
export function JoinForm({ table, view }: { readonly table: string; readonly view: TableView }): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const home = useText(HOME_MESSAGES);
  const explain = useExplain();
  const checkName = useNameCheck();
  const rulesTitle = useRulesTitle(view.settings);
  const [typed, setTyped] = useState(usePreferences().name);
  const [namesake, setNamesake] = useState<PlayerView | null>(null);
  const [settings, setSettings] = useState(false);
  const { busy, error, clearError, run } = useAttempt();
  const name = cleanText(typed);
  const barred = view.status === "playing" ? "playing" : view.seating.length >= MAX_PLAYERS ? "full" : null;

  const join = (wanted: PlayerView | null): void => {
    setNamesake(null);
    run(async () => {
      const problem = checkName(name);
      if (problem !== null) return problem;
      const answer = await joinTable(BASE, table, name);
      if (!answer.ok) return explain(answer);
      setPreferences({ name });
      if (wanted !== null) claimsToMake.set(table, wanted.name);
      rememberTable(answer.value);
      return null;
    });
  };
  const submit = (): void => {
    const found = peopleIn(view).find((person) => sameName(person.name, name));
    if (found && !busy) setNamesake(found);
    else join(null);
  };

  const spots = seatedIn(view).map((player) => ({
    key: player.id,
    content: <PlayerChair view={view} player={player} />,
  }));
  const own = barred === null && !busy ? [{ key: "own", content: <OwnChair name={name} /> }] : [];
  return (
    <Page
      title={t("title", { name: nameIn(view, view.host) })}
      className="entry join-form"
      actions={<IconButton icon="globe" label={home("settings")} onClick={() => setSettings(true)} />}
    >
      <Ring label={t("seats")} spots={[...own, ...spots]} seating={view.settings.rules.seating} caption={rulesTitle} />
      <Panel aria-label={t("code.join")}>
        {barred && !busy && <Notice icon="eye">{t(`door.${barred}`)}</Notice>}
        <NameField autoFocus value={typed} error={error} onChange={setTyped} onInput={clearError} onEnter={submit} />
        <Button variant="primary" size="large" aria-disabled={busy} onClick={submit}>
          {t(barred ? "door.watch" : "sit")}
        </Button>
      </Panel>
      {namesake && (
        <Dialog title={t("namesake.title", { name: namesake.name })} onClose={() => setNamesake(null)}>
          <div className="stack">
            <p>{t("namesake.text")}</p>
            <Button variant="primary" data-autofocus onClick={() => join(namesake)}>
              {t("claim.ask")}
            </Button>
            <Button onClick={() => join(null)}>
              {t("namesake.other", {
                name: uniqueName(
                  name,
                  view.players.map((player) => player.name),
                ),
              })}
            </Button>
          </div>
        </Dialog>
      )}
      {settings && <SettingsDialog onClose={() => setSettings(false)} />}
    </Page>
  );
}
