import { useEffect, type ReactNode } from "react";
import { formatLink, parseCode, parseLink } from "../../../../protocol/links.ts";
import { cleanText } from "../../../../table/names.ts";
import { ONLINE_MESSAGES } from "../../../../text/compiled/online.ts";
import { SCREEN_MESSAGES } from "../../../../text/compiled/screen.ts";
import { useText } from "../../../state/language.ts";
import { navigate, type PageProps } from "../../../platform/navigation.ts";
import { BrowserOffer } from "../../../ui/BrowserOffer.tsx";
import { Button, LinkButton } from "../../../ui/Button.tsx";
import { classes } from "../../../ui/classes.ts";
import { Page, Panel } from "../../../ui/Page.tsx";
import { MORE_ICONS } from "../../../ui/more-icons.ts";
import { FreeChair, OwnChair } from "../Chair.tsx";
import { CodeField, PasswordField, serverPassword } from "../fields.tsx";
import { NoServer } from "../NoTablePage.tsx";
import { NameField } from "../NameField.tsx";
import { followCode, seatSwapOf } from "../../../state/known-tables.ts";
import { Ring } from "../Ring.tsx";
import { useOpenTables, useServer, useServerInfo } from "../../../state/server.ts";
import "./entry.css";
import { OpenTables, RecentTables, useListedTables } from "./table-lists.tsx";
import { useAttempt } from "./useAttempt.ts";
import { useEntry, type Entry } from "./useEntry.ts";

const FREE_CHAIRS = ["a", "b", "c", "d", "e"].map((key) => ({ key, content: <FreeChair icon={MORE_ICONS.person} /> }));

function NewTable({ entry, onJoinAny }: { readonly entry: Entry; readonly onJoinAny?: () => void }): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const { busy, field } = entry;
  const wrongPassword = useServerInfo()?.password && field.error === t("error.wrong-password");
  const make = (): void => entry.make();
  return (
    <Panel aria-label={t("make")}>
      <NameField {...field} error={wrongPassword ? null : field.error} onEnter={make} />
      <PasswordField
        hint={t("passwordHelp")}
        autoComplete="current-password"
        error={wrongPassword ? field.error : null}
        onEnter={make}
      />
      <Button variant="primary" size="large" aria-disabled={busy} onClick={make}>
        {t("make")}
      </Button>
      {onJoinAny && (
        <Button icon="people" aria-disabled={busy} onClick={onJoinAny}>
          {t("open.join")}
        </Button>
      )}
    </Panel>
  );
}

function JoinByCode(): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const { busy, field, run } = useAttempt();
  const join = (): void =>
    run(async () => {
      const link = parseLink(field.value);
      if (link !== null) {
        location.assign(formatLink(link));
        return null;
      }
      const code = parseCode(field.value);
      if (code === null) return t("code.shape");
      const obstacle = (await seatSwapOf(code)) ?? (await followCode(code));
      if (obstacle === null || "code" in obstacle) return obstacle;
      navigate(`/c/${code}`);
      return null;
    });

  return (
    <div className="code-entry">
      <CodeField label={t("code.label")} {...field} onEnter={join} />
      <Button aria-disabled={busy} onClick={join}>
        {t("code.join")}
      </Button>
    </div>
  );
}

/** `onecard serve --share` opens this page with the server's password in `make`, for a table at once. */
function useTableToShare(password: string | null, { make }: Entry): void {
  useEffect(() => {
    if (password === null) return;
    serverPassword.set(password);
    navigate("/friends", { replace: true });
    make({ unasked: true });
  }, [password, make]);
}

export default function FriendsPage({ query }: PageProps): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const screen = useText(SCREEN_MESSAGES);
  const server = useServer();
  const entry = useEntry();
  const listsTables = useOpenTables() !== "off";
  const open = useListedTables();
  useTableToShare(query.get("make"), entry);
  if (server?.ok === false) return <NoServer code={server.code} />;
  return (
    <Page title={t("friends")} className={classes("entry", listsTables && "entry-with-list")}>
      <BrowserOffer />
      <Ring spots={[{ key: "own", content: <OwnChair name={cleanText(entry.field.value)} /> }, ...FREE_CHAIRS]} />
      <NewTable entry={entry} onJoinAny={listsTables ? () => entry.joinAny(open) : undefined} />
      <OpenTables tables={open} onJoin={entry.join} />
      <JoinByCode />
      <RecentTables />
      <LinkButton to="/screen" variant="quiet" icon={MORE_ICONS.screen} className="entry-screen">
        {screen("show")}
      </LinkButton>
    </Page>
  );
}
