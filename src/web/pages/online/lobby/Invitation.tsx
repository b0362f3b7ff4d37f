import { type ReactNode } from "react";
import { formatLink } from "../../../../protocol/links.ts";
import type { IssuedCode } from "../../../../protocol/messages.ts";
import { APP_MESSAGES } from "../../../../text/compiled/app.ts";
import { ONLINE_MESSAGES } from "../../../../text/compiled/online.ts";
import { useCountdown } from "../../../platform/clock.ts";
import { useText } from "../../../state/language.ts";
import { Button, IconButton } from "../../../ui/Button.tsx";
import { classes } from "../../../ui/classes.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Notice } from "../../../ui/Page.tsx";
import { copyText, shareLink } from "../../../ui/share.ts";
import { MORE_ICONS } from "../../../ui/more-icons.ts";
import { useJoinedTable } from "../joined/context.ts";
import { ListSwitch } from "./ListSwitch.tsx";
import { Code, QrCode, Reach, siteOf, useSharing, useTableCode } from "./sharing.tsx";

const MINUTE = 60_000;

function ShortCode({ code, expiresAt }: IssuedCode): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const minutes = useCountdown(expiresAt, useJoinedTable().connection.now, MINUTE);
  return (
    <div>
      <Code code={code} />
      <p className="soft">
        {t("code.where", { site: siteOf(useSharing().base) })} {t("code.lasts", { minutes })}
      </p>
    </div>
  );
}

interface InvitationProps {
  /** With a QR code to scan from across a room. */
  readonly large?: boolean;
  /** Sharing is the next thing to do. */
  readonly urgent?: boolean;
}

export function Invitation({ large = false, urgent = large }: InvitationProps): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const app = useText(APP_MESSAGES);
  const joined = useJoinedTable();
  const { table, view, open } = joined;
  const issued = useTableCode(joined);
  const url = formatLink({ base: useSharing().base, table });
  const qr = <QrCode link={url} label={t("invite.qr")} />;
  const share = (): void => void shareLink({ url, title: app("name"), text: t("invite.message") });
  return (
    <div className="invitation stack stack-snug">
      {view.locked && <Notice icon={MORE_ICONS.lock}>{t("lock.on")}</Notice>}
      <div className="invitation-link">
        <Button variant={urgent ? "primary" : "plain"} icon={MORE_ICONS.share} onClick={share}>
          {t("invite.share")}
        </Button>
        <IconButton
          variant="plain"
          icon={MORE_ICONS.copy}
          label={t("invite.copy")}
          onClick={() => void copyText(url)}
        />
      </div>
      <div className={classes("handout", large && "handout-large")}>
        {large ? (
          qr
        ) : (
          <button type="button" aria-label={t("invite.enlarge")} onClick={() => open(<InviteSheet />)}>
            {qr}
          </button>
        )}
        {issued && <ShortCode {...issued} />}
      </div>
      {large && (
        <input
          className="text-field"
          readOnly
          aria-label={t("invite.link")}
          value={url}
          onFocus={(event) => event.target.select()}
        />
      )}
      <Reach />
      <ListSwitch />
    </div>
  );
}

export function InviteSheet(): ReactNode {
  return (
    <Dialog title={useText(ONLINE_MESSAGES)("invite.title")} onClose={useJoinedTable().close}>
      <Invitation large />
    </Dialog>
  );
}
