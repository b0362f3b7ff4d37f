import {
  cloneElement,
  lazy,
  Suspense,
  useCallback,
  useEffect,
  useEffectEvent,
  useState,
  type ReactElement,
  type ReactNode,
} from "react";
import { isHost } from "../../../../presenter/people.ts";
import { isMyTurn, roundToPlay } from "../../../../presenter/turn.ts";
import type { Request } from "../../../../table/commands.ts";
import { ONLINE_MESSAGES } from "../../../../text/compiled/online.ts";
import { RULE_WORDS } from "../../../../text/rule-words.ts";
import { WORDS } from "../../../../text/words.ts";
import { textNow, useText, withWording } from "../../../state/language.ts";
import { usePreferences } from "../../../state/preferences.ts";
import { choiceNamed } from "../../../state/setup.ts";
import { useTitle } from "../../../ui/useTitle.ts";
import { Loading } from "../../../ui/Page.tsx";
import { toast } from "../../../platform/toast.ts";
import { useMedia } from "../../../ui/useMedia.ts";
import { Chat, ChatButton } from "../chat/Chat.tsx";
import { useBubbles } from "../chat/Lines.tsx";
import { Lobby } from "../lobby/Lobby.tsx";
import { announceEditing } from "../editing.ts";
import { notePlayer } from "../../../state/table-notes.ts";
import "../online.css";
import { touchTable } from "../../../state/known-tables.ts";
import { SeatsSheet } from "../lobby/Seats.tsx";
import { TableOptions } from "../lobby/TableOptions.tsx";
import { JoinedTableContext, type JoinedTable, type Membership } from "./context.ts";
import { tableTitle } from "./Heading.tsx";
import { News } from "./News.tsx";
import "./joined.css";
import { navigate } from "../../../platform/navigation.ts";

const loadGame = (): Promise<typeof import("./Game.tsx")> => withWording(import("./Game.tsx"));
const Game = lazy(loadGame);

/** The open sheets. A deal closes them, so that nobody misses its start. */
function useSheets(round: number): [readonly ReactElement[], Pick<JoinedTable, "open" | "close" | "closeAll">] {
  const [state, setState] = useState({ round, sheets: [] as readonly ReactElement[] });
  const sheets = state.round === round ? state.sheets : [];
  const open = (sheet: ReactElement): void => setState({ round, sheets: [...sheets, sheet] });
  const close = (): void => setState((last) => ({ ...last, sheets: last.sheets.slice(0, -1) }));
  return [sheets, { open, close, closeAll: () => setState({ round, sheets: [] }) }];
}

function useAsk(connection: Membership["connection"]): JoinedTable["ask"] {
  const words = useText(WORDS);
  return useCallback(
    async (request: Request): Promise<boolean> => {
      const outcome = await connection.send(request);
      if (!outcome.ok && connection.status().state !== "closed") toast(words.refusal(outcome.code));
      return outcome.ok;
    },
    [connection, words],
  );
}

/** Keeps what is stored of this table up to date. */
function useStoredTableDetails({ table, view }: Membership): void {
  const { me, nonce } = view;
  useEffect(() => notePlayer(table, { me, nonce }), [table, me, nonce]);
  const others = view.players
    .filter(({ id, left }) => id !== me && !left)
    .sort((a, b) => Number(a.bot !== null) - Number(b.bot !== null));
  const faces = { names: others.map(({ name }) => name), avatars: others.map(({ avatar }) => avatar ?? "") };
  const touch = useEffectEvent(() => touchTable(table, faces));
  const key = JSON.stringify(faces);
  useEffect(() => touch(), [table, key, view.roundNumber]);
}

/** Brings the device's avatar to the table. It doesn't insist, since another device may hold the same seat. */
function useOwnAvatar({ me, ask }: JoinedTable): void {
  const { avatar } = usePreferences();
  const bring = useEffectEvent(() => {
    if (avatar !== undefined && avatar !== (me.avatar ?? null)) void ask({ type: "choose-avatar", avatar });
  });
  useEffect(() => bring(), [avatar, me.id]);
}

/** The table doesn't deal by itself while its host has the seats, rules or options open. */
function useEditingNotice({ connection, view, isHost: hosts }: JoinedTable, sheets: readonly ReactElement[]): void {
  const edits =
    hosts && view.status !== "playing" && sheets.some(({ type }) => type === SeatsSheet || type === TableOptions);
  useEffect(() => {
    if (edits) return announceEditing(connection);
    // The notice may also be left from the rule editor, or still on its way.
    if (hosts) void connection.send({ type: "editing", editing: false });
    return undefined;
  }, [connection, edits, hosts]);
}

/** Everything around someone who has joined: the lobby or the game, the chat, and the sheets over them. */
export function JoinedScreen({ rules, ...membership }: Membership & { readonly rules: string | null }): ReactNode {
  const { connection, view } = membership;
  const t = useText(ONLINE_MESSAGES);
  const [sheets, sheetActions] = useSheets(view.roundNumber);
  const [chatting, setChatting] = useState(false);
  // From 1100 px, an open chat stands beside the screen and takes 376 of them.
  const wide = useMedia(
    chatting ? "(min-width: 860px) and (max-width: 1099px), (min-width: 1236px)" : "(min-width: 860px)",
  );
  const ask = useAsk(connection);
  const joined: JoinedTable = { ...membership, isHost: isHost(view), ask, ...sheetActions };
  const bubbles = useBubbles(membership);
  useOwnAvatar(joined);
  useEditedRules(joined, rules);
  useEditingNotice(joined, sheets);
  useStoredTableDetails(membership);
  // Fetched while people gather, so that the deal and the sheets show at once.
  useEffect(() => void Promise.allSettled([loadGame(), textNow(RULE_WORDS)]), []);

  const title = tableTitle(view, t);
  useTitle(title);

  const screen = { title, bubbles, tools: <ChatButton open={chatting} onClick={() => setChatting(!chatting)} /> };
  return (
    <JoinedTableContext value={joined}>
      <div className="joined">
        <div className="joined-screen" data-wide={wide || undefined}>
          <Suspense fallback={<Loading />}>
            {view.round === null ? <Lobby {...screen} /> : <Game {...screen} />}
          </Suspense>
        </div>
        <Chat open={chatting} onTurn={isMyTurn(roundToPlay(view))} onClose={() => setChatting(false)} />
        <News />
      </div>
      <Suspense>{sheets.map((sheet, key) => cloneElement(sheet, { key }))}</Suspense>
    </JoinedTableContext>
  );
}

/** Sets the rules that the host comes back with from the editor: a preset's name, or the id of saved rules. */
function useEditedRules({ table, ask }: JoinedTable, id: string | null): void {
  useEffect(() => {
    if (id === null) return;
    const chosen = choiceNamed(id);
    navigate(`/t/${table}`, { replace: true });
    if (chosen) void ask({ type: "configure", settings: { rules: chosen.ruleSet, rulesName: chosen.rulesName } });
  }, [table, ask, id]);
}
