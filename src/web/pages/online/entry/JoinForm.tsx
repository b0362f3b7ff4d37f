import { useState, type ReactNode } from "react";
import { joinTable } from "../../../../client/api.ts";
import { cleanText, sameName } from "../../../../table/names.ts";
import type { PlayerView, TableView } from "../../../../table/view.ts";
import { HOME_MESSAGES } from "../../../../text/compiled/home.ts";
import { ONLINE_MESSAGES } from "../../../../text/compiled/online.ts";
import { useText } from "../../../state/language.ts";
import { setPreferences, usePreferences } from "../../../state/preferences.ts";
import { SettingsDialog } from "../../../features/settings/Settings.tsx";
import { autoFocus } from "../../../ui/autoFocus.ts";
import { BrowserOffer } from "../../../ui/BrowserOffer.tsx";
import { Button, IconButton } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Notice, Page, Panel } from "../../../ui/Page.tsx";
import { MORE_ICONS } from "../../../ui/more-icons.ts";
import { OwnChair, PlayerChair } from "../Chair.tsx";
import { useRulesTitle } from "../../../features/rules/useRulesTitle.ts";
import { GivenName, NameField, useNameAt, useNameCheck } from "../NameField.tsx";
import { canSit, offersHand, peopleIn, seatedIn } from "../../../../presenter/company.ts";
import { rememberTable } from "../../../state/known-tables.ts";
import { Ring } from "../Ring.tsx";
import { tableTitle } from "../joined/Heading.tsx";
import { BASE, useExplain } from "../../../state/server.ts";
import "./entry.css";
import { useAttempt } from "./useAttempt.ts";

export interface JoinFormProps {
  readonly table: string;
  readonly view: TableView;
  /** The token that this device had at this table before. */
  readonly formerToken?: string;
  readonly onJoined: () => void;
}

/** What a link opens for someone new: who is there, and a place for their name. */
export function JoinForm({ table, view, formerToken, onJoined }: JoinFormProps): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const home = useText(HOME_MESSAGES);
  const explain = useExplain();
  const checkName = useNameCheck();
  const rulesTitle = useRulesTitle(view.settings);
  const { name: usualName, avatar } = usePreferences();
  const [typed, setTyped] = useState(usualName);
  const [namesake, setNamesake] = useState<PlayerView | null>(null);
  const [settings, setSettings] = useState(false);
  const { busy, error, clearError, run } = useAttempt();
  const name = view.isPublic ? "" : cleanText(typed);
  const barred = offersHand(view)
    ? null
    : view.status === "playing" && !view.listed
      ? "playing"
      : canSit(view)
        ? null
        : "full";
  const givenName = useNameAt(view, typed);

  const join = (wanted: PlayerView | null): void => {
    setNamesake(null);
    run(async () => {
      const problem = view.isPublic ? null : checkName(name);
      if (problem !== null) return problem;
      const answer = await joinTable(
        BASE,
        table,
        name,
        formerToken,
        avatar ?? undefined,
        wanted ? "claimant" : undefined,
      );
      if (!answer.ok) return explain(answer);
      if (!view.isPublic) setPreferences({ name });
      rememberTable(answer.value);
      onJoined();
      return null;
    });
  };
  const sameNamed = peopleIn(view).find((person) => sameName(person.name, name));
  const submit = (): void => {
    if (sameNamed && !busy) setNamesake(sameNamed);
    else join(null);
  };

  const spots = seatedIn(view).map((player) => ({
    key: player.id,
    content: <PlayerChair view={view} player={player} />,
  }));
  const own = barred === null && !busy ? [{ key: "own", content: <OwnChair name={name} /> }] : [];
  return (
    <Page
      title={tableTitle(view, t)}
      className="entry join-form"
      actions={<IconButton icon="globe" label={home("settings")} onClick={() => setSettings(true)} />}
    >
      <BrowserOffer />
      <Ring label={t("seats")} spots={[...own, ...spots]} seating={view.settings.rules.seating} caption={rulesTitle} />
      <Panel aria-label={t("code.join")}>
        {barred && !busy && <Notice icon={MORE_ICONS.eye}>{t(`door.${barred}`)}</Notice>}
        {view.isPublic ? (
          <>
            <GivenName />
            {error && <p role="alert">{error}</p>}
          </>
        ) : (
          <NameField
            table={busy || sameNamed ? undefined : view}
            ref={autoFocus}
            value={typed}
            error={error}
            onChange={setTyped}
            onInput={clearError}
            onEnter={submit}
          />
        )}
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
            <Button onClick={() => join(null)}>{t("namesake.other", { name: givenName })}</Button>
          </div>
        </Dialog>
      )}
      {settings && <SettingsDialog onClose={() => setSettings(false)} />}
    </Page>
  );
}
