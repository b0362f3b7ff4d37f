// Typed lines: moves, in notation or in the player's language, and commands. Like the notation, the commands are the same in every language.
import { closest, distance } from "fastest-levenshtein";
import { isLevel, LEVELS } from "../bots/levels.ts";
import { attempt, InputError } from "../engine/errors.ts";
import { isTurnMove } from "../engine/moves.ts";
import { parseCard } from "../engine/notation.ts";
import { nameOf, namesOf } from "../presenter/people.ts";
import { loadRules } from "../system/files.ts";
import { UsageError } from "../system/usage.ts";
import type { Request } from "../table/commands.ts";
import { cleanText, sameName } from "../table/names.ts";
import { SETTINGS, type SettingSpec, type SettingValue } from "../table/setting-specs.ts";
import type { SettingsChange } from "../table/settings.ts";
import { REACTIONS } from "../table/state.ts";
import type { PlayerView, TableView } from "../table/view.ts";
import { listIn } from "../text/grammar.ts";
import type { ReadMove } from "../text/read-move.ts";
import {
  askHint,
  dealOrGetReady,
  invite,
  makeMove,
  powerSentence,
  refusal,
  reviewRound,
  saveRecord,
  sendChat,
  sendRequest,
  type Reply,
} from "./actions.ts";
import { LEFT, type Context } from "./context.ts";

/** `rest` is what was typed after the command's word. */
type Command = (context: Context, rest: string) => Reply | Promise<Reply>;

export const SETTING_COMMANDS = ["rules", ...SETTINGS.map(([, { command }]) => command)];
const ECHO_LENGTH = 24;
const CARD_LIKE = /^(?:\d|[atjqkx]\S?(?:$|[\s>!]))/i;

function usage({ wording }: Context, example: string): Reply {
  return refusal(wording.t("usage", { usage: example }));
}

function splitWord(text: string): [word: string, rest: string] {
  const [word = ""] = text.split(/\s/, 1);
  return [word.toLowerCase(), text.slice(word.length).trim()];
}

/** A command whose word is followed by the name of one of these people. */
function about<Person extends { readonly name: string }>(
  among: (view: TableView) => readonly Person[],
  command: (context: Context, person: Person) => Reply | Promise<Reply>,
): Command {
  return (context, name) => {
    const person = among(context.session.view()).find((other) => sameName(nameOf(other), cleanText(name)));
    return person ? command(context, person) : refusal(context.wording.words.refusal("no-such-player"));
  };
}

const atTable = ({ players }: TableView): PlayerView[] => players.filter(({ left }) => !left);
const keptOut = ({ removed }: TableView): TableView["removed"] => removed;

function simply(request: Request): Command {
  return (context) => sendRequest(context, request, { text: context.wording.t("done") });
}

/** The answer is for the seat that was first shown, whatever has been asked for since. */
function answerClaim(grant: boolean): Command {
  return about(atTable, (context, { id, claims }) => {
    const seat = context.claimsShown.get(id) ?? claims ?? undefined;
    context.claimsShown.delete(id);
    return sendRequest(context, { type: "answer-claim", player: id, grant, seat });
  });
}

function typedForm(value: SettingValue): string {
  return value === true ? "on" : value === false ? "off" : String(value);
}

/** The table judges a number's range, and says what it is. */
function readSetting(spec: SettingSpec, typed: string): SettingValue | undefined {
  if ("range" in spec) return /^\d{1,6}$/.test(typed) ? Number(typed) : undefined;
  return spec.choices.find((choice) => typedForm(choice) === typed);
}

const SET_USAGE = [
  "set rules pesten",
  `set ${SETTINGS.flatMap(([, spec]) => ("range" in spec ? spec.command : [])).join("|")} 5`,
  ...SETTINGS.flatMap(([, spec]) =>
    "choices" in spec ? `set ${spec.command} ${spec.choices.map(typedForm).join("|")}` : [],
  ),
].join(", ");

const configure: Command = async (context, rest) => {
  const [name, value] = splitWord(rest);
  const change = (settings: SettingsChange): Promise<Reply> =>
    sendRequest(context, { type: "configure", settings }, { text: context.wording.t("settingChanged") });
  const [setting, spec] = SETTINGS.find(([, { command }]) => command === name) ?? [];
  const read = spec && readSetting(spec, value);
  if (setting && read !== undefined) return change({ [setting]: read });
  if (name !== "rules" || value === "" || value === "-") return usage(context, SET_USAGE);
  const notes: string[] = [];
  const withNotes = (reply: Reply): Reply =>
    notes.length > 0 ? { ...reply, page: [{ title: cleanText(value), lines: notes }] } : reply;
  try {
    const file = await loadRules(value, { language: context.wording.language, warn: (note) => notes.push(note) });
    return withNotes(await change({ rules: file.ruleSet, rulesName: file.name ?? "" }));
  } catch (error) {
    if (!(error instanceof InputError || error instanceof UsageError)) throw error;
    const [first = "", ...others] = error.message.split("\n");
    notes.unshift(...others);
    return withNotes(refusal(first));
  }
};

const quit: Command = ({ ending }) => {
  ending.abort();
  return {};
};

const ANYWHERE: Readonly<Record<string, Command>> = {
  help: () => ({ page: "help" }),
  "?": () => ({ page: "help" }),
  rules: () => ({ page: "rules" }),
  log: () => ({ page: "log" }),
  score: () => ({ page: "score" }),
  table: () => ({ page: "table" }),
  hand: () => ({ page: "table" }),
  hint: askHint,
  card(context, rest) {
    const card = attempt(() => parseCard(rest));
    if (card instanceof InputError) return usage(context, "card 7H");
    const { round, settings } = context.session.view();
    return { text: powerSentence(context.wording, round?.rules ?? settings.rules, card) };
  },
  next: dealOrGetReady,
  start: dealOrGetReady,
  review: reviewRound,
  save: ({ wording, session }, path) => saveRecord(wording, session.view().record, path),
  quit,
  exit: quit,
  q: quit,
};

const ONLINE: Readonly<Record<string, Command>> = {
  invite,
  say: (context, text) => sendChat(context, { type: "say", text }),
  chat: () => ({ page: "chat" }),
  react(context, rest) {
    const reaction = REACTIONS.find((name) => name === rest.toLowerCase());
    return reaction ? sendChat(context, { type: "react", reaction }) : usage(context, `react ${REACTIONS.join("|")}`);
  },
  mute: about(atTable, ({ muted, wording }, player) => {
    if (!muted.delete(player.id)) muted.add(player.id);
    return { text: wording.t(muted.has(player.id) ? "muted" : "unmuted", { name: nameOf(player) }) };
  }),
  name: (context, name) => sendRequest(context, { type: "rename", name }),
  sit: (context) => sendRequest(context, { type: "sit" }),
  stand: (context) => sendRequest(context, { type: "stand" }),
  claim: (context, name) => sendRequest(context, { type: "claim", name }, { text: context.wording.t("claimSent") }),
  async transfer({ online, wording }) {
    const link = await online?.transferLink();
    return link ? { text: wording.t("seatCode", { link }) } : refusal(wording.words.refusal("unavailable"));
  },
  async leave(context) {
    const reply = await sendRequest(context, { type: "leave" });
    if (!reply.refused) context.ending.abort(LEFT);
    return reply;
  },
  bot(context, rest) {
    const level = rest.toLowerCase() || "normal";
    return isLevel(level)
      ? sendRequest(context, { type: "add-bot", level })
      : usage(context, `bot ${LEVELS.join("|")}`);
  },
  remove: about(atTable, (context, { id }) => sendRequest(context, { type: "remove", player: id })),
  allow: answerClaim(true),
  deny: answerClaim(false),
  unready: simply({ type: "unready" }),
  idle: about(atTable, (context, { id }) => sendRequest(context, { type: "mark-idle", player: id })),
  back: simply({ type: "back" }),
  "call-off": (context) => sendRequest(context, { type: "call-off", round: context.session.view().roundNumber }),
  lock: simply({ type: "lock", locked: true }),
  unlock: simply({ type: "lock", locked: false }),
  list: simply({ type: "list", listed: true }),
  unlist: simply({ type: "list", listed: false }),
  "let-in": about(keptOut, (context, { id }) => simply({ type: "let-in", player: id })(context, "")),
  set: configure,
};

function notUnderstood({ wording: { t } }: Context, line: string, commands: readonly string[]): Reply {
  const letters = Array.from(cleanText(line.slice(0, 4 * ECHO_LENGTH)));
  const text = letters.slice(0, ECHO_LENGTH).join("") + (letters.length > ECHO_LENGTH ? "…" : "");
  if (CARD_LIKE.test(text)) return refusal(`${t("notACard", { text })} ${t("helpCard")}`);
  const [word] = splitWord(text);
  const command = closest(word, ["draw", "pass", "call", "catch", ...commands]);
  const near = word.length > 2 && word !== command && distance(word, command) <= (word.length > 3 ? 2 : 1);
  return refusal(near ? t("didYouMean", { text, command }) : t("notUnderstood", { text }));
}

function commandsAt({ online }: Context): Map<string, Command> {
  return new Map(Object.entries({ ...ANYWHERE, ...(online && ONLINE) }));
}

/** The command that a line starts with, given the move that it could be read as. */
function commandIn(context: Context, line: string, move: ReturnType<ReadMove>): Command | undefined {
  const [word, rest] = splitWord(line);
  // With more after it, Q is a queen. "name hearts" answers the game's question, but "name Jack" plays no card.
  const isMove = (word === "q" && rest !== "") || move?.type === "name" || move?.type === "choose";
  return isMove ? undefined : commandsAt(context).get(word);
}

/** A `/` before a line is allowed, and means nothing. */
function withoutSlash(typed: string): string {
  return typed.trim().replace(/^\//, "");
}

/** Whether the line is a move that needs the player's turn. */
export function isForTurn(context: Context, typed: string): boolean {
  const move = context.wording.readMove(typed);
  if (move === null || commandIn(context, withoutSlash(typed), move)) return false;
  return move.type === "unclear" || isTurnMove(move);
}

/** Does what the line says. */
export async function runCommand(context: Context, typed: string): Promise<Reply> {
  const line = withoutSlash(typed);
  if (line === "") return {};
  const { t, words, language, readMove } = context.wording;
  const view = context.session.view();
  const move = readMove(line, { view: view.round, names: namesOf(view) });
  const command = commandIn(context, line, move);
  if (command) return command(context, splitWord(line)[1]);
  if (move?.type === "unclear")
    return refusal(t("whichCard", { cards: listIn(language, "disjunction", move.cards.map(words.card)) }));
  return move ? makeMove(context, move) : notUnderstood(context, line, [...commandsAt(context).keys()]);
}
