// What a player can do at a table, by key or by typed command. Each action answers in the player's language.
import { closeSync, fstatSync, openSync, writeFileSync } from "node:fs";
import { extname } from "node:path";
import type { Card } from "../engine/cards.ts";
import type { Move, TurnMove } from "../engine/moves.ts";
import { formatRecord } from "../engine/records/record-file.ts";
import type { RoundRecord } from "../engine/records/record.ts";
import type { Rules } from "../engine/rules/rules.ts";
import { isHost, namesOf } from "../presenter/people.ts";
import { isMyTurn } from "../presenter/turn.ts";
import { fileError } from "../system/files.ts";
import type { Request, RequestOf } from "../table/commands.ts";
import { cleanText } from "../table/names.ts";
import { sendMove } from "../table/session.ts";
import { capitalise } from "../text/grammar.ts";
import { RECORD_WORDS } from "../text/record-words.ts";
import { totalsOf, until, type Context } from "./context.ts";
import { decisionLines, mistakeSections } from "./review.ts";
import type { Section, Wording } from "./wording.ts";

export type PageName = "help" | "rules" | "log" | "score" | "table" | "chat";

export interface Reply {
  readonly text?: string;
  /** The text says why nothing was done. */
  readonly refused?: boolean;
  /** A page that follows the table, or one that was made for this reply. */
  readonly page?: PageName | readonly Section[];
  readonly suggestion?: TurnMove;
}

export function refusal(text: string): Reply {
  return { text, refused: true };
}

export async function sendRequest({ session, wording }: Context, request: Request, done: Reply = {}): Promise<Reply> {
  const outcome = await session.send(request);
  if (outcome.ok) return done;
  const detail = cleanText(outcome.detail ?? "");
  return refusal(`${wording.words.refusal(outcome.code)} ${detail}`.trim());
}

/** Chat is sent again until it arrives, so nobody waits for it while the connection is down. */
export function sendChat(context: Context, request: RequestOf<"say" | "react">): Promise<Reply> {
  const { online, wording } = context;
  let answered = false;
  const sent = sendRequest(context, request).finally(() => (answered = true));
  const down = until(context, () => answered || online?.connected() === false);
  return Promise.race([sent, down.then(() => (answered ? sent : { text: wording.t("chatPending") }))]);
}

export async function makeMove({ session, wording }: Context, move: Move): Promise<Reply> {
  const view = session.view();
  const outcome = await sendMove(session, move);
  if (outcome.ok) return {};
  return refusal(
    wording.words.refusal(outcome.code, view.round ? { view: view.round, move, names: namesOf(view) } : undefined),
  );
}

/** The host deals; a guest says that they are ready. */
export function dealOrGetReady(context: Context): Promise<Reply> {
  return sendRequest(context, { type: isHost(context.session.view()) ? "start" : "ready" });
}

export async function askHint(context: Context): Promise<Reply> {
  const { t, words, hintWords } = context.wording;
  const view = context.session.view();
  const { round } = view;
  if (!view.settings.allowHelper) return refusal(t("noHints"));
  if (round === null || view.status === "over") return refusal(words.refusal("no-round"));
  if (!isMyTurn(round)) return refusal(words.refusal("not-your-turn"));
  const hint = await context.hint(round, totalsOf(view));
  const text = `${words.move(hint.move, { view: round, names: namesOf(view) })}. ${hintWords.reason(hint, namesOf(view))} ${hintWords.chance(hint)}.`;
  return { text, suggestion: hint.move };
}

/** Grades the player's own moves in the finished round; for a watcher, everyone's. */
export async function reviewRound({ session, wording, review }: Context): Promise<Reply> {
  const { record, round } = session.view();
  if (record === null || round === null) return refusal(wording.t("noReview"));
  const [told, found] = await Promise.all([RECORD_WORDS.load(wording.language), review(record)]);
  const own = found.mistakes.filter(({ seat }) => (round.seat ?? seat) === seat);
  const mistakes = mistakeSections(told, record, { ...found, mistakes: own });
  const lines = [...decisionLines(told, record, found, null), told.t("fairly")];
  return { page: [{ title: told.t(mistakes.length > 0 ? "costliest" : "none"), lines }, ...mistakes] };
}

export async function invite({ online }: Context): Promise<Reply> {
  return { page: await online?.invitation() };
}

export function powerSentence({ t, words }: Wording, rules: Rules, card: Card): string {
  const power = words.power(rules, card);
  return capitalise(power ? `${words.card(card)}: ${power.sentence}` : t("noPower", { card: words.card(card) }));
}

/** Writes to the path, or to a numbered one beside it if a file with something in it is there. */
function writeBeside(path: string, text: string): string {
  const extension = extname(path);
  for (let n = 1; ; n++) {
    const free = n === 1 ? path : `${path.slice(0, path.length - extension.length)}-${n}${extension}`;
    const file = openSync(free, "a");
    try {
      if (fstatSync(file).size > 0) continue;
      writeFileSync(file, text);
      return free;
    } finally {
      closeSync(file);
    }
  }
}

export function saveRecord({ t }: Wording, record: RoundRecord | null, path = ""): Reply {
  if (record === null) return refusal(t("noRecord"));
  // Swedish writes dates as ISO does, but in local time.
  const wanted = path || `onecard-${new Date().toLocaleDateString("sv")}.json`;
  try {
    return { text: t("recordSaved", { path: writeBeside(wanted, formatRecord(record)) }) };
  } catch (error) {
    return refusal(fileError("write", wanted, error).message);
  }
}
