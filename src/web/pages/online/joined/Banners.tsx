import { useState, type ComponentProps, type ReactNode } from "react";
import type { Request } from "../../../../table/commands.ts";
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
import { useJoinedTable } from "./context.ts";
import { AnswerClaim, CallOff } from "./Questions.tsx";
import { useIdlePlayer } from "./useIdlePlayer.ts";

interface OfferProps extends Omit<ComponentProps<typeof Banner>, "children"> {
  readonly action: string;
  readonly request: Request;
  readonly variant?: "primary";
}

/** A banner whose button sends a request. */
function Offer({ action, request, variant, ...banner }: OfferProps): ReactNode {
  const { ask } = useJoinedTable();
  return (
    <Banner {...banner}>
      <Button variant={variant} onClick={() => void ask(request)}>
        {action}
      </Button>
    </Banner>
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

function Watching(): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const { view, me } = useJoinedTable();
  if (view.seating.includes(me.id)) return <Banner icon="check" text={t("watching.next")} />;
  if (!canSit(view)) return <Banner icon={MORE_ICONS.eye} text={t("watching.full")} />;
  const action = t(view.status === "lobby" || offersHand(view) ? "sit" : "sitNext");
  return (
    <Offer icon={MORE_ICONS.eye} text={t("watching.now")} variant="primary" action={action} request={{ type: "sit" }} />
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
  const { view, me, isHost, open } = useJoinedTable();
  const idle = useIdlePlayer();
  const { status, waiting, calledOffBy } = view;
  const waitsForDeal = status === "over" && view.dealsAt === null && (me.ready || !isSeated(view));
  if (idle && (status === "playing" || waitsForDeal)) {
    const text = t("idle.waiting", { name: idle.name });
    const action = t(waitsForDeal || waiting ? "idle.takeOver" : "idle.botPlays");
    return <Offer icon="clock" text={text} action={action} request={{ type: "mark-idle", player: idle.id }} />;
  }
  if (waiting) {
    return (
      <Banner icon={MORE_ICONS.pause} text={t("tableWaits")}>
        {isHost && <Button onClick={() => open(<CallOff />)}>{t("callOff.action")}</Button>}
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
  const app = useText(APP_MESSAGES);
  const { view, me, open } = useJoinedTable();
  const claimWait = useClaimWait(view, me);
  const [claimant] = claimantsToAnswer(view);
  if (me.idle) {
    const back = { action: t("idle.back"), request: { type: "back" } } as const;
    return <Offer icon="bot" tone="question" text={t("idle.you")} variant="primary" {...back} />;
  }
  if (claimant?.claims != null) {
    const { id: player, claims: seat } = claimant;
    const text = t(seat === me.id ? "claim.own.title" : "claim.other.title", { name: nameIn(view, seat) });
    // It is answered in a sheet, so that it takes one row of a small screen and no stray tap gives a hand away.
    return (
      <Banner icon={MORE_ICONS.person} tone="question" text={text}>
        <Button
          variant="primary"
          aria-haspopup="dialog"
          onClick={() => open(<AnswerClaim player={player} seat={seat} />)}
        >
          {t("answer")}
        </Button>
      </Banner>
    );
  }
  const watches = view.status === "playing" ? !isInPlay(view, me.id) : !isSeated(view);
  return (
    <>
      <TableBanner />
      {me.claims === null && watches && <Watching />}
      {me.claims !== null && (
        <Offer icon="clock" text={claimWait} action={app("cancel")} request={{ type: "claim", name: null }} />
      )}
    </>
  );
}

/** The strips under the top bar. While reconnecting, the others may be out of date. */
export function Banners(): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const explain = useExplain();
  const { status } = useJoinedTable();
  const lost = status.overQuota ? explain({ code: "over-quota" }) : t("line.lost");
  return (
    <div className="banners" aria-live="polite">
      {status.state === "reconnecting" ? (
        <Banner icon={MORE_ICONS.offline} tone="problem" text={lost} />
      ) : (
        <TableBanners />
      )}
      {status.reload && <NewVersion />}
    </div>
  );
}
