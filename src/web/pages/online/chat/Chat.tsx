import { useEffect, useRef, useState, type ReactNode } from "react";
import { cleanText, textLength } from "../../../../table/names.ts";
import { REACTIONS, type ChatLine } from "../../../../table/state.ts";
import { APP_MESSAGES } from "../../../../text/compiled/app.ts";
import { ONLINE_MESSAGES } from "../../../../text/compiled/online.ts";
import { useText } from "../../../state/language.ts";
import { Button, IconButton } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { TextField } from "../../../ui/TextField.tsx";
import { useMedia } from "../../../ui/useMedia.ts";
import { MORE_ICONS } from "../../../ui/more-icons.ts";
import { useNotes } from "../../../state/table-notes.ts";
import { useJoinedTable } from "../joined/context.ts";
import { useLimits } from "../../../state/server.ts";
import "./chat.css";
import { Lines } from "./Lines.tsx";
import { MuteSwitches, useHeardLines } from "./mute.tsx";
import { REACTION_EMOJI } from "../../../../presenter/news.ts";

/** With this much room the chat stands beside the table, and play goes on. */
const WIDE = "(min-width: 1100px)";

function useUnread(): ChatLine[] {
  const joined = useJoinedTable();
  const { read } = useNotes(joined.table);
  return useHeardLines(joined).filter(({ id, player }) => id > read && player !== joined.me.id);
}

export function ChatButton({ open, onClick }: { readonly open: boolean; readonly onClick: () => void }): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const count = useUnread().filter(({ type }) => type !== "reclaimed").length;
  return (
    <IconButton
      icon={MORE_ICONS.chat}
      className="chat-button"
      label={count === 0 ? t("chat.title") : t("chat.unread", { count })}
      aria-expanded={open}
      data-unread={count === 0 ? undefined : count > 9 ? "9+" : count}
      onClick={onClick}
    />
  );
}

/** Speaks the latest line while the chat is closed. */
function ChatAnnouncer(): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const line = useUnread().at(-1);
  const said = line?.type === "say" ? line.text : line?.type === "react" && t(`react.${line.reaction}`);
  return (
    <div className="visually-hidden" aria-live="polite">
      {line && said && <p key={line.id}>{`${line.name}: ${said}`}</p>}
    </div>
  );
}

interface ComposerProps {
  readonly draft: string;
  readonly setDraft: (draft: string | ((draft: string) => string)) => void;
  readonly onReact?: () => void;
}

function Composer({ draft, setDraft, onReact }: ComposerProps): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const { view, ask } = useJoinedTable();
  const { chatLength } = useLimits();
  const [muting, setMuting] = useState(false);
  const text = cleanText(draft);
  const tooLong = textLength(text) > chatLength;
  const send = async (): Promise<void> => {
    if (text === "" || tooLong) return;
    setDraft("");
    if (!(await ask({ type: "say", text }))) setDraft((typedSince) => typedSince || text);
  };
  return (
    <>
      {muting ? <MuteSwitches /> : <Lines />}
      <div className="chat-reactions" role="group" aria-label={t("chat.reactions")}>
        {REACTIONS.map((reaction) => (
          <button
            key={reaction}
            type="button"
            aria-label={t(`react.${reaction}`)}
            title={t(`react.${reaction}`)}
            onClick={() => {
              void ask({ type: "react", reaction });
              onReact?.();
            }}
          >
            {REACTION_EMOJI[reaction]}
          </button>
        ))}
      </div>
      <div className="chat-write">
        <IconButton icon="mute" label={t("mute.title")} aria-pressed={muting} onClick={() => setMuting(!muting)} />
        {view.isPublic ? (
          <p className="soft">{t("open.reactions")}</p>
        ) : (
          <>
            <TextField
              label={t("chat.message")}
              hideLabel
              placeholder={t("chat.message")}
              enterKeyHint="send"
              value={draft}
              error={tooLong ? t("chat.long", { most: chatLength }) : null}
              onChange={setDraft}
              onFocus={() => setMuting(false)}
              onEnter={() => void send()}
            />
            <IconButton variant="primary" icon={MORE_ICONS.send} label={t("chat.send")} onClick={() => void send()} />
          </>
        )}
      </div>
    </>
  );
}

function Dock({ onClose, children }: { readonly onClose: () => void; readonly children: ReactNode }): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const dock = useRef<HTMLElement>(null);
  useEffect(() => dock.current?.querySelector("input")?.focus({ preventScroll: true }), []);
  const close = (): void => {
    onClose();
    document.querySelector<HTMLElement>(".chat-button")?.focus();
  };
  return (
    <aside
      ref={dock}
      className="chat-dock paper"
      aria-label={t("chat.title")}
      onKeyDown={({ key, nativeEvent }) => key === "Escape" && !nativeEvent.isComposing && close()}
    >
      <header className="spread">
        <h2>{t("chat.title")}</h2>
        <IconButton icon="close" label={useText(APP_MESSAGES)("close")} onClick={close} />
      </header>
      {children}
    </aside>
  );
}

interface ChatProps {
  readonly open: boolean;
  readonly onTurn: boolean;
  readonly onClose: () => void;
}

/** Chat and reactions. A half-written message outlasts closing it to make a move. */
export function Chat({ open, onTurn, onClose }: ChatProps): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const wide = useMedia(WIDE);
  const [draft, setDraft] = useState("");
  if (!open) return <ChatAnnouncer />;
  const composer = <Composer draft={draft} setDraft={setDraft} onReact={wide ? undefined : onClose} />;
  if (wide) return <Dock onClose={onClose}>{composer}</Dock>;
  return (
    <Dialog title={t("chat.title")} className="chat-sheet" onClose={onClose}>
      <div className="chat-turn" aria-live="polite">
        {onTurn && (
          <Button variant="primary" icon="cards" onClick={onClose}>
            {t("yourTurn")}
          </Button>
        )}
      </div>
      {composer}
    </Dialog>
  );
}
