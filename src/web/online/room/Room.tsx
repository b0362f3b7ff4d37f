import { lazy, Suspense, useCallback, useEffect, useState, type ReactNode } from "react";
import type { Request } from "../../../table/commands.ts";
import { ONLINE_MESSAGES } from "../../../text/compiled/online.ts";
import { WORDS } from "../../../text/words.ts";
import { useText } from "../../app/language.ts";
import { useTitle } from "../../app/title.ts";
import { Loading } from "../../ui/Page.tsx";
import { toast } from "../../ui/toast.ts";
import { Chat, ChatButton } from "../chat/Chat.tsx";
import { useBubbles } from "../chat/useBubbles.tsx";
import { Lobby } from "../lobby/Lobby.tsx";
import { useEditedRules } from "../lobby/useEditedRules.ts";
import { notePlayer } from "../notes.ts";
import "../online.css";
import { nameIn } from "../people.ts";
import { visitPlace } from "../places.ts";
import { useClaimOnArrival } from "./claims.ts";
import { RoomContext, type Presence, type Room as RoomValue, type Sheet } from "./context.ts";
import { News } from "./News.tsx";
import "./room.css";
import { Sheets } from "./Sheets.tsx";

const loadGame = (): Promise<typeof import("./Game.tsx")> => import("./Game.tsx");
const Game = lazy(loadGame);

/** The open sheets. A deal closes them, so that nobody misses its start. */
function useSheets(round: number): Pick<RoomValue, "open" | "close"> & { readonly sheets: readonly Sheet[] } {
  const [state, setState] = useState({ round, sheets: [] as readonly Sheet[] });
  const sheets = state.round === round ? state.sheets : [];
  return {
    sheets,
    open: (sheet) => setState({ round, sheets: [...sheets, sheet] }),
    close: () => setState({ round, sheets: sheets.slice(0, -1) }),
  };
}

function useAsk(connection: Presence["connection"]): RoomValue["ask"] {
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
function useVisitNoted({ table, view }: Presence): void {
  const { me, nonce } = view;
  useEffect(() => notePlayer(table, { me, nonce }), [table, me, nonce]);
  const others = view.players.filter(({ id, left }) => id !== me && !left);
  const names = others
    .toSorted((a, b) => Number(a.bot !== null) - Number(b.bot !== null))
    .map(({ name }) => name)
    .join("\n");
  useEffect(() => visitPlace(table, names.split("\n").filter(Boolean)), [table, names, view.roundNumber]);
}

/** Everything around someone who has joined: the lobby or the game, the chat, and the sheets over them. */
export function Room({ rules, ...presence }: Presence & { readonly rules: string | null }): ReactNode {
  const { connection, view, me } = presence;
  const t = useText(ONLINE_MESSAGES);
  const { sheets, open, close } = useSheets(view.roundNumber);
  const [chatting, setChatting] = useState(false);
  const ask = useAsk(connection);
  const room: RoomValue = { ...presence, isHost: view.host === me.id, ask, open, close };
  const bubbles = useBubbles(presence);
  useClaimOnArrival(room);
  useEditedRules(room, rules);
  useVisitNoted(presence);
  // Fetched while people gather, so that the deal shows at once.
  useEffect(() => void loadGame().catch(() => null), []);

  const title = t("title", { name: nameIn(view, view.host) });
  const onTurn = view.status === "playing" && view.round !== null && view.round.seat === view.round.turn;
  useTitle(title);

  const screen = { title, bubbles, tools: <ChatButton open={chatting} onClick={() => setChatting(!chatting)} /> };
  return (
    <RoomContext value={room}>
      <div className="room">
        <div className="room-screen">
          <Suspense fallback={<Loading />}>
            {view.round === null ? <Lobby {...screen} /> : <Game {...screen} />}
          </Suspense>
        </div>
        <Chat open={chatting} onTurn={onTurn} onClose={() => setChatting(false)} />
      </div>
      <News />
      <Suspense>
        <Sheets sheets={sheets} />
      </Suspense>
    </RoomContext>
  );
}
