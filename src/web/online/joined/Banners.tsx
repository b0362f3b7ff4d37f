import { useState, type ReactNode } from "react";
import { MAX_PLAYERS } from "../../../engine/rules/rules.ts";
import { isInPlay, nameIn, playerIn } from "../../../presenter/people.ts";
import type { PlayerView } from "../../../table/view.ts";
import { APP_MESSAGES } from "../../../text/compiled/app.ts";
import { ONLINE_MESSAGES } from "../../../text/compiled/online.ts";
import { useText } from "../../app/language.ts";
import { reloadToLatest } from "../../app/offline.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { classes } from "../../ui/classes.ts";
import { Icon, type IconName } from "../../ui/Icon.tsx";
import { useCountdown } from "../useCountdown.ts";
import { useJoinedTable } from "./context.ts";

interface BannerProps {
  readonly icon: IconName;
  readonly text: ReactNode;
  readonly tone?: "problem" | "question";
  readonly children?: ReactNode;
}

function Banner({ icon, text, tone, children }: BannerProps): ReactNode {
  return (
    <div className={classes("banner", tone === "question" && "paper", tone && `banner-${tone}`)}>
      <Icon name={icon} size={20} />
      <p>{text}</p>
      {children && <div className="banner-actions">{children}</div>}
    </div>
  );
}

function Reconnecting(): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  return <Banner icon="offline" tone="problem" text={t("line.lost")} />;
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

/** The host's side of a claim. */
function ClaimQuestion({ asker }: { readonly asker: PlayerView }): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const { view, me, ask } = useJoinedTable();
  const owner = playerIn(view, asker.claims);
  const name = owner?.name ?? "";
  const answer = (grant: boolean) => () => void ask({ type: "answer-claim", player: asker.id, grant });
  const situation = asker === me ? "self" : owner === me ? "yours" : owner?.present ? "present" : "absent";
  return (
    <Banner icon="person" tone="question" text={t(`claim.${situation}`, { name })}>
      <Button onClick={answer(false)}>{t("claim.refuse")}</Button>
      <Button variant="primary" onClick={answer(true)}>
        {t(asker === me ? "claim.take" : "claim.grant")}
      </Button>
    </Banner>
  );
}

function OwnClaim(): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const { view, me, ask } = useJoinedTable();
  const text = me.claims === view.host ? t("claim.ofHost") : t("claim.waiting", { name: nameIn(view, view.host) });
  return (
    <Banner icon="clock" text={text}>
      <Button onClick={() => void ask({ type: "claim", name: null })}>{useText(APP_MESSAGES)("cancel")}</Button>
    </Banner>
  );
}

function Watching(): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const { view, me, ask } = useJoinedTable();
  if (view.seating.includes(me.id)) return <Banner icon="check" text={t("watching.next")} />;
  if (view.seating.length >= MAX_PLAYERS) return <Banner icon="eye" text={t("watching.full")} />;
  return (
    <Banner icon="eye" text={t("watching.now")}>
      <Button variant="primary" onClick={() => void ask({ type: "sit" })}>
        {t(view.status === "lobby" ? "sit" : "sitNext")}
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
  return <Banner icon="offline" text={text} />;
}

/** How things stand for the table, and for this person at it. */
function TableBanners(): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const { view, me, isHost } = useJoinedTable();
  const asker = isHost ? view.players.find(({ claims }) => claims !== null) : undefined;
  const onTurn = view.status === "playing" ? playerIn(view, view.seats[view.round?.turn ?? 0] ?? null) : undefined;
  const watches = view.status === "playing" ? !isInPlay(view, me.id) : !view.seating.includes(me.id);
  return (
    <>
      {asker && <ClaimQuestion key={asker.id} asker={asker} />}
      {me.claims !== null && !isHost && <OwnClaim />}
      {view.waiting && <Banner icon="pause" text={t("tableWaits")} />}
      {!view.waiting && onTurn?.awayAt != null && <Absent name={onTurn.name} awayAt={onTurn.awayAt} />}
      {watches && me.claims === null && <Watching />}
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
