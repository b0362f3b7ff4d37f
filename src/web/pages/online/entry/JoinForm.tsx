import { useState, type ReactNode } from "react";
import { joinTable } from "../../../../client/api.ts";
import type { AvatarId } from "../../../../table/avatars.ts";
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
import { chairsOf, OwnChair } from "../Chair.tsx";
import { useRulesTitle } from "../../../features/rules/useRulesTitle.ts";
import { GivenName, NameField, useNameAt, useNameCheck } from "../NameField.tsx";
import { canSit, offersHand, peopleIn } from "../../../../presenter/company.ts";
import { rememberTable } from "../../../state/known-tables.ts";
import { Ring } from "../Ring.tsx";
import { tableTitle } from "../joined/Heading.tsx";
import { BASE } from "../../../state/server.ts";
import "./entry.css";
import { useAttempt, type Attempt } from "./useAttempt.ts";

export interface DoorProps {
  readonly table: string;
  readonly view: TableView;
  /** The token that this device had at this table before. */
  readonly formerToken?: string;
  readonly onJoined: () => void;
}

interface Knock {
  /** Null where the table gives people their names. */
  readonly name: string | null;
  /** The name becomes this device's usual one. */
  readonly remembers?: boolean;
  readonly avatar?: AvatarId;
  readonly as?: "claimant";
}

/** Asks to be let in, with the token that this device had before if there is one. */
export function useKnock({ table, view, formerToken, onJoined }: DoorProps): Attempt & { knock: (who: Knock) => void } {
  const t = useText(ONLINE_MESSAGES);
  const checkName = useNameCheck();
  const attempt = useAttempt(usePreferences().name);
  const knock = ({ name, remembers, avatar, as }: Knock): void =>
    attempt.run(async () => {
      const problem = name === null ? null : checkName(name);
      if (problem !== null) return problem;
      const answer = await joinTable(BASE, table, cleanText(name ?? ""), formerToken, avatar, as);
      if (!answer.ok) return view.locked && answer.code === "no-such-player" ? t("lock.noSuchName") : answer;
      if (remembers && name !== null) setPreferences({ name });
      rememberTable(answer.value);
      onJoined();
      return null;
    });
  return { ...attempt, knock };
}

/** What a link opens for someone new: who is there, and a place for their name. */
export function JoinForm(props: DoorProps): ReactNode {
  const { view } = props;
  const t = useText(ONLINE_MESSAGES);
  const home = useText(HOME_MESSAGES);
  const rulesTitle = useRulesTitle(view.settings);
  const avatar = usePreferences().avatar ?? undefined;
  const [namesake, setNamesake] = useState<PlayerView | null>(null);
  const [settings, setSettings] = useState(false);

  const { busy, field, knock } = useKnock(props);
  const name = view.isPublic ? "" : cleanText(field.value);
  const barred = offersHand(view)
    ? null
    : view.status === "playing" && !view.listed
      ? "playing"
      : canSit(view)
        ? null
        : "full";
  const givenName = useNameAt(view, field.value);

  const join = (wanted: PlayerView | null): void => {
    setNamesake(null);
    knock({ name: view.isPublic ? null : name, remembers: true, avatar, as: wanted ? "claimant" : undefined });
  };
  const sameNamed = peopleIn(view).find((person) => sameName(person.name, name));
  const submit = (): void => {
    if (sameNamed && !busy) setNamesake(sameNamed);
    else join(null);
  };

  const own = barred === null && !busy ? [{ key: "own", content: <OwnChair name={name} /> }] : [];
  return (
    <Page
      title={tableTitle(view, t)}
      className="entry join-form"
      actions={<IconButton icon="globe" label={home("settings")} onClick={() => setSettings(true)} />}
    >
      <BrowserOffer />
      <Ring
        label={t("seats")}
        spots={[...own, ...chairsOf(view)]}
        seating={view.settings.rules.seating}
        caption={rulesTitle}
      />
      <Panel aria-label={t("code.join")}>
        {barred && !busy && <Notice icon={MORE_ICONS.eye}>{t(`door.${barred}`)}</Notice>}
        {view.isPublic ? (
          <>
            <GivenName />
            {field.error && <p role="alert">{field.error}</p>}
          </>
        ) : (
          <NameField table={busy || sameNamed ? undefined : view} ref={autoFocus} {...field} onEnter={submit} />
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
