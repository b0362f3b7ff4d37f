// What there is to know about a table, worded once for the full screen and for plain lines.
import { formatMove } from "../engine/notation.ts";
import { checkMove, type View } from "../engine/view.ts";
import { cleanText } from "../table/names.ts";
import type { ChatLine, PlayerId, Reaction } from "../table/state.ts";
import { seatNames, type PlayerView, type TableView } from "../table/view.ts";
import { listIn } from "../text/grammar.ts";
import type { Wording } from "./wording.ts";

/** A server cleans names too, but any server can be joined. */
export function nameOf(player: { readonly name: string } | undefined): string {
  return cleanText(player?.name ?? "");
}

export function namesOf(view: TableView): string[] {
  return seatNames(view).map(cleanText);
}

export function playerOf(view: TableView, id: PlayerId | null | undefined): PlayerView | undefined {
  return view.players.find((player) => player.id === id);
}

export function isHost(view: TableView): boolean {
  return view.me === view.host;
}

export function isSeated(view: TableView): boolean {
  return view.me !== null && view.seating.includes(view.me);
}

export function isMyTurn(round: View | null): boolean {
  return round !== null && round.legal.length > 0;
}

export function mayMake(round: View, move: "call" | "catch" | "pass"): boolean {
  return round.seat !== null && checkMove(round, move) === null;
}

/** Whether one of the seat's plays would leave it with one card, under rules that want a call for that. */
export function callIsNear({ rules, legal, hand }: View): boolean {
  return rules.callPenalty > 0 && legal.some((move) => move.type === "play" && move.cards.length === hand.length - 1);
}

/** The legal moves in notation: a suit card once, and without the sets, of which there can be hundreds. */
export function simpleMoves({ legal }: View): string[] {
  const written = legal.flatMap((move) => {
    if (move.type !== "play") return formatMove(move);
    return move.cards.length === 1 ? formatMove(move) : [];
  });
  return [...new Set(written)];
}

export function headingParts(view: TableView, wording: Wording): string[] {
  const { t } = wording;
  const round = view.roundNumber > 0 ? [t("round", { number: view.roundNumber })] : [];
  const { rules, rulesName, firstTo, turnSeconds } = view.settings;
  const clock = turnSeconds > 0 ? [t("turnClock", { seconds: turnSeconds })] : [];
  return [cleanText(rulesName) || wording.rulesTitle(rules), ...round, t("firstTo", { count: firstTo }), ...clock];
}

export interface SeatFacts {
  readonly seat: number;
  readonly name: string;
  readonly mine: boolean;
  readonly cards: number;
  readonly wins: number;
  readonly onTurn: boolean;
  readonly standing: "out" | "bankrupt" | "notCalled" | "lastCard" | null;
  readonly absence: "away" | "minded" | null;
}

function standingOf(round: View, seat: number): SeatFacts["standing"] {
  if (round.out.includes(seat)) return "out";
  if (round.bankrupt.includes(seat)) return "bankrupt";
  if (round.exposed === seat) return "notCalled";
  return round.sizes[seat] === 1 ? "lastCard" : null;
}

export function absenceOf(player: PlayerView | undefined): SeatFacts["absence"] {
  if (player === undefined || player.present) return null;
  return player.away || player.left ? "minded" : "away";
}

/** In seat order. */
export function seatFacts(view: TableView, round: View, { t }: Wording): SeatFacts[] {
  return round.sizes.map((cards, seat) => {
    const player = playerOf(view, view.seats[seat]);
    const mine = seat === round.seat;
    return {
      seat,
      name: mine ? t("you") : nameOf(player),
      mine,
      cards,
      wins: player?.wins ?? 0,
      onTurn: round.places === null && round.turn === seat,
      standing: standingOf(round, seat),
      absence: absenceOf(player),
    };
  });
}

/** The seats in the order of play, from this one on. */
export function inOrderOfPlay(seats: readonly SeatFacts[], from: number, direction: 1 | -1): SeatFacts[] {
  const distance = ({ seat }: SeatFacts): number => ((seat - from) * direction + seats.length) % seats.length;
  return seats.toSorted((a, b) => distance(a) - distance(b));
}

export function runsClockwise({ rules, direction }: View): boolean {
  return (rules.seating === "clockwise") === (direction === 1);
}

/** Whose turn it is, and what they face. */
export function turnSentence(view: TableView, round: View, { t }: Wording): string {
  if (view.waiting) return t("tableWaits");
  const count = round.attack?.damage;
  if (!isMyTurn(round)) {
    const name = namesOf(view)[round.turn] ?? "";
    return count === undefined ? t("turnOf", { name }) : t("turnOfAttacked", { name, count });
  }
  const canPlay = round.legal.some((move) => move.type === "play");
  if (count !== undefined) return t(canPlay ? "underAttack" : "noAnswer", { count });
  if (!canPlay) return t("nothingFits");
  return t(round.step === "open" ? "yourTurn" : "playOrPass");
}

export interface Result extends SeatFacts {
  readonly place: number;
}

/** The winners first. */
export function results(view: TableView, round: View, wording: Wording): Result[] {
  return seatFacts(view, round, wording)
    .map((facts) => ({ ...facts, place: round.places?.[facts.seat] ?? 0 }))
    .sort((a, b) => a.place - b.place);
}

export function verdict(view: TableView, round: View, { t, language }: Wording): string {
  const ofMatch = view.champions.length > 0;
  const winners = ofMatch ? view.champions : view.seats.filter((_, seat) => round.places?.[seat] === 1);
  if (winners.length === 1 && winners[0] === view.me) return t(ofMatch ? "youWinMatch" : "youWinRound");
  const names = listIn(
    language,
    "conjunction",
    winners.map((id) => nameOf(playerOf(view, id))),
  );
  return t(ofMatch ? "winsMatch" : "winsRound", { names, count: winners.length });
}

/** A line for each seat of the next deal. */
export function seatingLines(view: TableView, { t, words }: Wording): string[] {
  return view.seating.map((id, index) => {
    const player = playerOf(view, id);
    const notes = [
      player?.bot && t("bot", { level: words.level(player.bot) }),
      id === view.host && t("host"),
      absenceOf(player) && t("away"),
      player?.ready && t("ready"),
    ];
    const name = id === view.me ? t("yourName", { name: nameOf(player) }) : nameOf(player);
    return `${index + 1}. ${[name, ...notes].filter(Boolean).join(", ")}`;
  });
}

/** Who is dealt in next, and who of them is ready. */
export function nextDealLine(view: TableView, { t }: Wording): string {
  const names = view.seating
    .map((id) => playerOf(view, id))
    .map((player) => nameOf(player) + (player?.ready ? ` (${t("ready")})` : ""));
  return t("nextDeal", { names: names.join(", ") });
}

/** Empty if nobody watches. */
export function watchersLine(view: TableView, { t }: Wording): string {
  const watchers = view.players.filter(({ id, present }) => present && !view.seating.includes(id));
  return watchers.length === 0 ? "" : t("watchers", { names: watchers.map(nameOf).join(", ") });
}

/** The questions that wait for this player's answer as host. `prefix` is what a command starts with. */
export function claimLines(view: TableView, { t }: Wording, prefix: string): string[] {
  if (!isHost(view)) return [];
  return view.players.flatMap((player) => {
    if (player.claims === null) return [];
    const name = nameOf(player);
    const seat = nameOf(playerOf(view, player.claims));
    return t("claim", { name, seat, allow: `${prefix}allow ${name}`, deny: `${prefix}deny ${name}` });
  });
}

const REACTION_SIGNS: Readonly<Record<Reaction, string>> = {
  "thumbs-up": "👍",
  laugh: "😂",
  wow: "😮",
  cry: "😢",
  angry: "😠",
  clap: "👏",
  think: "🤔",
  hurry: "⏰",
};

/** The brackets keep a chat line from passing for a line of the game. */
export function chatText(line: ChatLine, { t }: Wording): string {
  if (line.type === "reclaimed") return t("reclaimed", { name: nameOf(line) });
  return `<${nameOf(line)}> ${line.type === "say" ? cleanText(line.text) : REACTION_SIGNS[line.reaction]}`;
}

export function secondsUntil(time: number, now: number): number {
  return Math.max(0, Math.ceil((time - now) / 1000));
}

export function watchingSentence(view: TableView, { t }: Wording): string {
  return t(isSeated(view) ? "watchingSeated" : "watching");
}

/** Between rounds at an online table: who has to deal. */
export function waitSentence(view: TableView, { t }: Wording): string {
  return isHost(view) ? t("youAreHost") : t("waitingForHost", { name: nameOf(playerOf(view, view.host)) });
}
