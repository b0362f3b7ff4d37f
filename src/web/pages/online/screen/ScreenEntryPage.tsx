import { type ReactNode } from "react";
import { createTable, lookUpCode } from "../../../../client/api.ts";
import { parseCode, parseLink } from "../../../../protocol/links.ts";
import { ONLINE_MESSAGES } from "../../../../text/compiled/online.ts";
import { SCREEN_MESSAGES } from "../../../../text/compiled/screen.ts";
import { navigate } from "../../../platform/navigation.ts";
import { useText } from "../../../state/language.ts";
import { BASE, useServer, useServerInfo } from "../../../state/server.ts";
import { settingsOf, useSetup } from "../../../state/setup.ts";
import { rememberShown } from "../../../state/visits.ts";
import { autoFocus } from "../../../ui/autoFocus.ts";
import { Button } from "../../../ui/Button.tsx";
import { Notice, Page, Panel } from "../../../ui/Page.tsx";
import { MORE_ICONS } from "../../../ui/more-icons.ts";
import { useAttempt } from "../entry/useAttempt.ts";
import { CodeField, PasswordField, serverPassword } from "../fields.tsx";
import { NoServer } from "../NoTablePage.tsx";

function ByCode(): ReactNode {
  const t = useText(SCREEN_MESSAGES);
  const online = useText(ONLINE_MESSAGES);
  const { busy, field, run } = useAttempt();
  const show = (): void =>
    run(async () => {
      const link = parseLink(field.value);
      const code = link !== null && "code" in link ? link.code : parseCode(field.value);
      const found = code === null ? null : await lookUpCode(BASE, code);
      if (found?.ok === false) return found;
      const table = link !== null && "table" in link ? link.table : found?.value.table;
      if (table === undefined) return online("code.shape");
      navigate(`/screen/${table}`);
      return null;
    });
  return (
    <Panel aria-label={t("showTable")}>
      <p>{t("about")}</p>
      <CodeField label={t("code")} ref={autoFocus} {...field} onEnter={show} />
      <Button variant="primary" size="large" icon={MORE_ICONS.screen} aria-disabled={busy} onClick={show}>
        {t("showTable")}
      </Button>
    </Panel>
  );
}

function NewTable(): ReactNode {
  const t = useText(SCREEN_MESSAGES);
  const online = useText(ONLINE_MESSAGES);
  const server = useServerInfo();
  const settings = settingsOf(useSetup());
  const { busy, field, run } = useAttempt();
  const make = (): void =>
    run(async () => {
      const listed = server?.openTables === "household";
      const password = serverPassword.get() || undefined;
      const made = await createTable(BASE, { name: "", as: "screen", settings, listed, password });
      if (!made.ok) return made;
      rememberShown(made.value.table, made.value.token);
      navigate(`/screen/${made.value.table}`);
      return null;
    });
  return (
    <Panel aria-label={online("make")}>
      <p>{t("noTable")}</p>
      <PasswordField onEnter={make} />
      {field.error && <Notice problem>{field.error}</Notice>}
      <Button aria-disabled={busy} onClick={make}>
        {online("make")}
      </Button>
    </Panel>
  );
}

export default function ScreenEntryPage(): ReactNode {
  const t = useText(SCREEN_MESSAGES);
  const server = useServer();
  if (server?.ok === false) return <NoServer code={server.code} />;
  return (
    <Page title={t("show")} back="/friends">
      <ByCode />
      <NewTable />
    </Page>
  );
}
