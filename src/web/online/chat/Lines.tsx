import { useEffect, useRef, type ReactNode } from "react";
import type { ChatLine } from "../../../table/state.ts";
import { ONLINE_MESSAGES } from "../../../text/compiled/online.ts";
import { useText } from "../../app/language.ts";
import { Avatar } from "../../table/Avatar.tsx";
import { classes } from "../../ui/classes.ts";
import { changeNotes, useNotes } from "../notes.ts";
import { useRoom } from "../room/context.ts";
import { useHeardLines } from "./mute.tsx";
import { EMOJI } from "./reactions.ts";

function Line({ line, continues }: { readonly line: ChatLine; readonly continues: boolean }): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const own = useRoom().me.id === line.player;
  if (line.type === "reclaimed") return <p className="chat-note soft">{t("news.reclaimed", { name: line.name })}</p>;
  const unnamed = own || continues;
  return (
    <p className={classes("chat-line", own && "chat-own")}>
      {!unnamed && (
        <span className="chat-face">
          <Avatar name={line.name} bot={false} />
        </span>
      )}
      <bdi className={unnamed ? "visually-hidden" : "chat-name"}>{line.name}</bdi>{" "}
      {line.type === "say" ? (
        <bdi className="chat-text">{line.text}</bdi>
      ) : (
        <span className="chat-emoji" role="img" aria-label={t(`react.${line.reaction}`)}>
          {EMOJI[line.reaction]}
        </span>
      )}
    </p>
  );
}

/** The conversation. It follows new lines unless the reader has scrolled back, and marks them as read. */
export function Lines(): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const room = useRoom();
  const { table } = room;
  const { allMuted } = useNotes(table);
  const lines = useHeardLines(room);
  const log = useRef<HTMLDivElement>(null);
  const lastId = room.view.chat.at(-1)?.id ?? 0;
  const lastIsOwn = room.view.chat.at(-1)?.player === room.me.id;
  useEffect(() => {
    changeNotes(table, { read: lastId });
    if (lastIsOwn) log.current?.scrollTo(0, 0);
  }, [table, lastId, lastIsOwn]);

  const continues = (line: ChatLine, before: ChatLine | undefined): boolean =>
    before?.player === line.player && before.name === line.name && before.type !== "reclaimed";
  return (
    <div ref={log} className="chat-log" role="log" aria-label={t("chat.lines")} tabIndex={0}>
      <div>
        {lines.map((line, index) => (
          <Line key={line.id} line={line} continues={continues(line, lines[index - 1])} />
        ))}
        {(allMuted || lines.length === 0) && <p className="chat-note soft">{t(allMuted ? "mute.on" : "chat.empty")}</p>}
      </div>
    </div>
  );
}
