import { useEffect, useRef, useState, useSyncExternalStore, type ReactNode } from "react";
import { playerIn } from "../../../../presenter/people.ts";
import { REACTION_EMOJI } from "../../../../presenter/news.ts";
import type { ChatBody, ChatLine } from "../../../../table/state.ts";
import { ONLINE_MESSAGES } from "../../../../text/compiled/online.ts";
import { useText } from "../../../state/language.ts";
import { Avatar } from "../../../avatars/Avatar.tsx";
import { useTimer } from "../../../platform/timers.ts";
import { classes } from "../../../ui/classes.ts";
import { useJoinedTable, type Membership, type ScreenProps } from "../joined/context.ts";
import { changeNotes, useNotes } from "../../../state/table-notes.ts";
import { useHeardLines } from "./mute.tsx";

function Said({ line }: { readonly line: Exclude<ChatBody, { type: "reclaimed" }> }): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  if (line.type === "say") return <bdi className="chat-text">{line.text}</bdi>;
  return (
    <span className="chat-emoji" role="img" aria-label={t(`react.${line.reaction}`)}>
      {REACTION_EMOJI[line.reaction]}
    </span>
  );
}

function Line({ line, continues }: { readonly line: ChatLine; readonly continues: boolean }): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const { view, me } = useJoinedTable();
  const own = me.id === line.player;
  if (line.type === "reclaimed") return <p className="chat-note soft">{t("news.reclaimed", { name: line.name })}</p>;
  const unnamed = own || continues;
  return (
    <p className={classes("chat-line", own && "chat-own")}>
      {!unnamed && <Avatar of={{ name: line.name, avatar: playerIn(view, line.player)?.avatar, bot: null }} />}
      <bdi className={unnamed ? "visually-hidden" : "chat-name"}>{line.name}</bdi> <Said line={line} />
    </p>
  );
}

/** The conversation. It follows new lines unless the reader has scrolled back, and marks them as read. */
export function Lines(): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const joined = useJoinedTable();
  const { table, connection } = joined;
  const pending = useSyncExternalStore(connection.subscribe, connection.pendingChat);
  const { allMuted } = useNotes(table);
  const lines = useHeardLines(joined);
  const log = useRef<HTMLDivElement>(null);
  const lastId = joined.view.chat.at(-1)?.id ?? 0;
  const lastIsOwn = joined.view.chat.at(-1)?.player === joined.me.id;
  useEffect(() => {
    changeNotes(table, { read: lastId });
    if (lastIsOwn) log.current?.scrollTo(0, 0);
  }, [table, lastId, lastIsOwn]);
  useEffect(() => {
    if (pending.length > 0) log.current?.scrollTo(0, 0);
  }, [pending.length]);

  const continues = (line: ChatLine, before: ChatLine | undefined): boolean =>
    before?.player === line.player && before.name === line.name && before.type !== "reclaimed";
  return (
    <div ref={log} className="chat-log" role="log" aria-label={t("chat.lines")} tabIndex={0}>
      <div>
        {lines.map((line, index) => (
          <Line key={line.id} line={line} continues={continues(line, lines[index - 1])} />
        ))}
        {pending.map((line) => (
          <p key={line.id} className="chat-line chat-own chat-pending" aria-live="off">
            <Said line={line} /> <small className="soft">{t("chat.sending")}</small>
          </p>
        ))}
        {(allMuted || lines.length + pending.length === 0) && (
          <p className="chat-note soft">
            {t(allMuted ? "mute.on" : joined.view.isPublic ? "chat.noneYet" : "chat.empty")}
          </p>
        )}
      </div>
    </div>
  );
}

const SHOWN_MS = 5000;

/** What each player has just said. It is only for the eye: the chat speaks its own lines. */
export function useBubbles(membership: Membership): ScreenProps["bubbles"] {
  const { now } = membership.connection;
  const [fadedUpTo, setFadedUpTo] = useState(() => now() - SHOWN_MS);
  const fresh = useHeardLines(membership).filter(({ at }) => at > fadedUpTo);
  const oldest = fresh[0]?.at;
  useTimer(oldest, (oldest ?? 0) + SHOWN_MS - now(), () => setFadedUpTo(Math.max(oldest ?? 0, now() - SHOWN_MS)));

  const bubbles: Record<string, ReactNode> = {};
  for (const line of fresh) {
    if (line.type === "reclaimed") continue;
    bubbles[line.player] = (
      <bdi key={line.id} className={`said said-${line.type}`} aria-hidden="true">
        {line.type === "say" ? line.text : REACTION_EMOJI[line.reaction]}
      </bdi>
    );
  }
  return bubbles;
}
