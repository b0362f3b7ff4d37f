// What the table can do without until its first cards are on show. It is fetched straight after them.
export { WORDS } from "../../text/words.ts";
export { TurnAlert, WakeLock } from "./Attention.tsx";
export { enableSound, playEventFeedback, playFeedback } from "./feedback.ts";
export { Announcer, Demands, RecentMoves } from "./Moves.tsx";
export { powerMessage } from "./power-message.ts";
export { SheetDialog } from "./SheetDialog.tsx";
export { summarise } from "./summary.ts";
export { Tray } from "./Tray.tsx";
