import { useState, type ReactNode } from "react";
import { createTable } from "../../../client/api.ts";
import { formatLink, parseCode, parseLink } from "../../../protocol/links.ts";
import { cleanText } from "../../../table/names.ts";
import { ONLINE_MESSAGES } from "../../../text/compiled/online.ts";
import { useText } from "../../app/language.ts";
import { navigate } from "../../app/navigation.ts";
import { setPreferences, usePreferences } from "../../app/preferences.ts";
import { settingsOf, useSetup } from "../../home/setup.ts";
import { Button } from "../../ui/Button.tsx";
import { Page, Panel } from "../../ui/Page.tsx";
import { TextField } from "../../ui/TextField.tsx";
import { FreeChair, OwnChair } from "../Chair.tsx";
import { NoServer } from "../NoTablePage.tsx";
import { NameField, useNameCheck } from "../NameField.tsx";
import { followCode, rememberTable, seatSwapOf } from "../known-tables.ts";
import { Ring } from "../Ring.tsx";
import { BASE, useExplain, useServer, useServerInfo } from "../server.ts";
import "./entry.css";
import { RecentTables } from "./RecentTables.tsx";
import { useAttempt } from "./useAttempt.ts";

const FREE_CHAIRS = ["a", "b", "c", "d", "e"].map((key) => ({ key, content: <FreeChair icon="person" /> }));

/** The table starts with the rules and the match that are chosen on the first screen. */
function NewTable(): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const explain = useExplain();
  const checkName = useNameCheck();
  const needsPassword = useServerInfo()?.password === true;
  const settings = settingsOf(useSetup());
  const { name: usualName, avatar } = usePreferences();
  const [name, setName] = useState(usualName);
  const [password, setPassword] = useState("");
  const { busy, error, clearError, run } = useAttempt();
  const wrongPassword = needsPassword && error === t("error.wrong-password");

  const make = (): void =>
    run(async () => {
      const problem = checkName(name);
      if (problem !== null) return problem;
      const answer = await createTable(BASE, {
        name,
        avatar: avatar ?? undefined,
        settings,
        ...(password !== "" && { password }),
      });
      if (!answer.ok) return explain(answer);
      setPreferences({ name: cleanText(name) });
      rememberTable(answer.value);
      navigate(`/t/${answer.value.table}`);
      return null;
    });

  return (
    <>
      <Ring spots={[{ key: "own", content: <OwnChair name={cleanText(name)} /> }, ...FREE_CHAIRS]} />
      <Panel aria-label={t("make")}>
        <NameField
          value={name}
          error={wrongPassword ? null : error}
          onChange={setName}
          onInput={clearError}
          onEnter={make}
        />
        {needsPassword && (
          <TextField
            label={t("password")}
            hint={t("passwordHelp")}
            type="password"
            autoComplete="current-password"
            value={password}
            error={wrongPassword ? error : null}
            onChange={setPassword}
            onEnter={make}
          />
        )}
        <Button variant="primary" size="large" aria-disabled={busy} onClick={make}>
          {t("make")}
        </Button>
      </Panel>
    </>
  );
}

/** It takes a pasted link as well. */
function JoinByCode(): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const explain = useExplain();
  const [typed, setTyped] = useState("");
  const { busy, error, clearError, run } = useAttempt();
  const join = (): void =>
    run(async () => {
      const link = parseLink(typed);
      if (link !== null) {
        location.assign(formatLink(link));
        return null;
      }
      const code = parseCode(typed);
      if (code === null) return t("code.shape");
      const obstacle = (await seatSwapOf(code)) ?? (await followCode(code));
      if (obstacle === null || "code" in obstacle) return obstacle && explain(obstacle);
      navigate(`/c/${code}`);
      return null;
    });

  return (
    <div className="code-entry">
      <TextField
        label={t("code.label")}
        placeholder="ABC-234"
        lang="en"
        autoCapitalize="characters"
        autoCorrect="off"
        spellCheck="false"
        enterKeyHint="go"
        value={typed}
        error={error}
        onChange={setTyped}
        onInput={clearError}
        onEnter={join}
      />
      <Button aria-disabled={busy} onClick={join}>
        {t("code.join")}
      </Button>
    </div>
  );
}

export default function FriendsPage(): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const server = useServer();
  if (server?.ok === false) return <NoServer reason={server.code === "no-server" ? "static" : "offline"} />;
  return (
    <Page title={t("friends")} className="entry">
      <NewTable />
      <JoinByCode />
      <RecentTables />
    </Page>
  );
}
