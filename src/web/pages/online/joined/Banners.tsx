import { useState, type ReactNode } from "react";
import { isSeated, nameIn, playerIn } from "../../../../presenter/people.ts";
import { canSit, claimantsToAnswer, isInPlay, offersHand } from "../../../../presenter/company.ts";
import { APP_MESSAGES } from "../../../../text/compiled/app.ts";
import { ONLINE_MESSAGES } from "../../../../text/compiled/online.ts";
import { useCountdown } from "../../../platform/clock.ts";
import { useText } from "../../../state/language.ts";
import { useExplain } from "../../../state/server.ts";
import { reloadToLatest } from "../../../platform/update.ts";
import { Banner } from "../../../ui/Banner.tsx";
import { Button, IconButton } from "../../../ui/Button.tsx";
import { MORE_ICONS } from "../../../ui/more-icons.ts";
import { useClaimWait } from "../entry/AtTheDoor.tsx";
import { useJoinedTable, type Sheet } from "./context.ts";
import { useIdlePlayer } from "./useIdlePlayer.ts";

function Reconnecting(): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const explain = useExplain();
  const { overQuota } = useJoinedTable().status;
  return (
    <Banner
      icon={MORE_ICONS.offline}
      tone="problem"
      text={overQuota ? explain({ code: "over-quota" }) : t("line.lost")}
    />
  );
}

function NewVersion(): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const app = useText(APP_MESSAGES);
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;
  return (
    <Banner icon="again" text={t("newVersion")}>
      <Button onClick={() => void reloadToLatest()}>{app("reload")}</Button>
      <IconButton icon="close" label={app("dismiss")} onClick={() => setDismissed(true)} />
    </Banner>
  );
}

/** A question is answered in a sheet, so that it takes one row of a small screen and no stray tap gives a hand away. */
function Question({ text, sheet }: { readonly text: string; readonly sheet: Sheet }): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const { open } = useJoinedTable();
  return (
    <Banner icon={MORE_ICONS.person} tone="question" text={text}>
      <Button variant="primary" aria-haspopup="dialog" onClick={() => open(sheet)}>
        {t("answer")}
      </Button>
    </Banner>
  );
}

function OwnClaim(): ReactNode {
  const { view, me, ask } = useJoinedTable();
  const text = useClaimWait(view, me);
  return (
    <Banner icon="clock" text={text}>
      <Button onClick={() => void ask({ type: "claim", name: null })}>{useText(APP_MESSAGES)("cancel")}</Button>
    </Banner>
  );
}

function MarkedIdle(): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const { ask } = useJoinedTable();
  return (
    <Banner icon="bot" tone="question" text={t("idle.you")}>
      <Button variant="primary" onClick={() => void ask({ type: "back" })}>
        {t("idle.back")}
      </Button>
    </Banner>
  );
}

function Watching(): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const { view, me, ask } = useJoinedTable();
  if (view.seating.includes(me.id)) return <Banner icon="check" text={t("watching.next")} />;
  if (!canSit(view)) return <Banner icon={MORE_ICONS.eye} text={t("watching.full")} />;
  return (
    <Banner icon={MORE_ICONS.eye} text={t("watching.now")}>
      <Button variant="primary" onClick={() => void ask({ type: "sit" })}>
        {t(view.status === "lobby" || offersHand(view) ? "sit" : "sitNext")}
      </Button>
    </Banner>
  );
}

/** The seat on turn is disconnected. The seconds aren't spoken, or they would drown out the game. */
function Absent({ name, awayAt }: { readonly name: string; readonly awayAt: number }): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const seconds = useCountdown(awayAt, useJoinedTable().connection.now);
  const text = (
    <>
      {t("news.dropped", { name })} <span aria-hidden="true">{t("botIn", { seconds })}</span>
    </>
  );
  return <Banner icon={MORE_ICONS.offline} text={text} />;
}

/** What holds the table up. A guest who isn't ready yet isn't waiting for the host, and the lobby has its own place for that. */
function TableBanner(): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const { view, me, isHost, ask, open } = useJoinedTable();
  const idle = useIdlePlayer();
  const { status, waiting, calledOffBy } = view;
  const waitsForDeal = status === "over" && view.dealsAt === null && (me.ready || !isSeated(view));
  if (idle && (status === "playing" || waitsForDeal)) {
    return (
      <Banner icon="clock" text={t("idle.waiting", { name: idle.name })}>
        <Button onClick={() => void ask({ type: "mark-idle", player: idle.id })}>
          {t(waitsForDeal || waiting ? "idle.takeOver" : "idle.botPlays")}
        </Button>
      </Banner>
    );
  }
  if (waiting) {
    return (
      <Banner icon={MORE_ICONS.pause} text={t("tableWaits")}>
        {isHost && <Button onClick={() => open({ type: "call-off" })}>{t("callOff.action")}</Button>}
      </Banner>
    );
  }
  if (calledOffBy !== null) return <Banner icon="info" text={t("news.calledOff", { name: calledOffBy })} />;
  const onTurn = status === "playing" ? playerIn(view, view.seats[view.round?.turn ?? 0]) : undefined;
  return onTurn?.awayAt != null && <Absent name={onTurn.name} awayAt={onTurn.awayAt} />;
}

/** A question comes alone, so that a small screen still has room for the cards. */
function TableBanners(): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const { view, me } = useJoinedTable();
  const [claimant] = claimantsToAnswer(view);
  if (me.idle) return <MarkedIdle />;
  if (claimant?.claims != null) {
    const { id: player, claims: seat } = claimant;
    const text = t(seat === me.id ? "claim.own.title" : "claim.other.title", { name: nameIn(view, seat) });
    return <Question text={text} sheet={{ type: "claim", player, seat }} />;
  }
  const watches = view.status === "playing" ? !isInPlay(view, me.id) : !isSeated(view);
  return (
    <>
      <TableBanner />
      {me.claims === null ? watches && <Watching /> : <OwnClaim />}
    </>
  );
}

/** The strips under the top bar. While reconnecting, the others may be out of date. */
export function Banners(): ReactNode {
  const { status } = useJoinedTable();
  return (
    <div className="banners" aria-live="polite">
      {status.state === "reconnecting" ? <Reconnecting /> : <TableBanners />}
      {status.reload && <NewVersion />}
    </div>
  );
}
