import { useCallback, useState, type ReactNode } from "react";
import { seatCode } from "../../../../client/api.ts";
import { formatLink } from "../../../../protocol/links.ts";
import type { IssuedCode } from "../../../../protocol/messages.ts";
import { ONLINE_MESSAGES } from "../../../../text/compiled/online.ts";
import { useCountdown } from "../../../platform/clock.ts";
import { useAnswer } from "../../../platform/useAnswer.ts";
import { useText } from "../../../state/language.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Loading, Notice } from "../../../ui/Page.tsx";
import { Code, QrCode, Reach, siteOf, useSharing } from "../lobby/sharing.tsx";
import { BASE, useExplain } from "../../../state/server.ts";
import { useJoinedTable } from "./context.ts";

const SAME_CODE_MS = 5000;

function SeatCode({ code, expiresAt }: IssuedCode): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const { base } = useSharing();
  const { connection, view } = useJoinedTable();
  const seconds = useCountdown(expiresAt, connection.now);
  // The table may tell of the code a moment after it has been issued.
  const isLive = view.seatCodeUntil !== null && Math.abs(view.seatCodeUntil - expiresAt) < SAME_CODE_MS;
  const [wasLive, setWasLive] = useState(false);
  if (isLive && !wasLive) setWasLive(true);
  if (wasLive && view.seatCodeUntil === null)
    return (
      <div role="status">
        <Notice icon="check">{t("move.used")}</Notice>
      </div>
    );
  if (seconds === 0 || (wasLive && !isLive)) return <Notice problem>{t("move.expired")}</Notice>;
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return (
    <>
      <p>{t("move.text")}</p>
      <div className="handout handout-large">
        <QrCode link={formatLink({ base, code })} label={t("move.qr")} />
        <div>
          <Code code={code} />
          <p className="soft">{t("code.where", { site: siteOf(base) })}</p>
          <p className="soft">{t("move.lasts", { time })}</p>
        </div>
      </div>
    </>
  );
}

function NewCode(): ReactNode {
  const explain = useExplain();
  const { table, token } = useJoinedTable();
  const answer = useAnswer(useCallback(() => seatCode(BASE, table, token), [table, token]));
  if (answer === undefined) return <Loading />;
  return answer.ok ? <SeatCode {...answer.value} /> : <Notice problem>{explain(answer)}</Notice>;
}

/** A code that lets another device play this seat. Each new one replaces the last. */
export function MoveSeat(): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const { close } = useJoinedTable();
  const [attempt, setAttempt] = useState(0);

  const footer = (
    <Button icon="again" onClick={() => setAttempt(attempt + 1)}>
      {t("move.again")}
    </Button>
  );
  return (
    <Dialog title={t("move.title")} footer={footer} onClose={close}>
      <div className="stack">
        <NewCode key={attempt} />
        <Reach />
      </div>
    </Dialog>
  );
}
