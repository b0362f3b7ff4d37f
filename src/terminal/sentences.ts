// Sentences that the full screen and plain mode share.
import { goalOf } from "../engine/rules/rules.ts";
import type { View } from "../engine/view.ts";
import { openChoice } from "../presenter/draft.ts";
import { absenceOf, isHost, isSeated, nameIn, nameOf, namesOf, playerIn } from "../presenter/people.ts";
import { REACTION_EMOJI } from "../presenter/news.ts";
import { claimantsToAnswer } from "../presenter/company.ts";
import { handsLeft, wasReset } from "../presenter/points.ts";
import { seatsOf, type Occupant } from "../presenter/occupants.ts";
import { outcomeOf, occupantsOf } from "../presenter/outcome.ts";
import { isGiving, isMyTurn, promptOf, receiverOf } from "../presenter/turn.ts";
import { cleanText } from "../table/names.ts";
import { nextSeats, seatedInMatch, type ChatLine } from "../table/state.ts";
import type { TableView } from "../table/view.ts";
import { listIn } from "../text/grammar.ts";
import type { Context } from "./context.ts";
import type { Wording } from "./wording.ts";

export function headingParts(view: TableView, wording: Wording): string[] {
  const { t } = wording;
  const round = view.roundNumber > 0 ? [t("round", { number: view.roundNumber })] : [];
  const { rules, rulesName, turnSeconds } = view.settings;
  const goal = wording.words.goal(view.settings, view.match);
  const clock = turnSeconds > 0 ? [t("turnClock", { seconds: turnSeconds })] : [];
  return [cleanText(rulesName) || wording.rulesTitle(rules), ...round, goal, ...clock];
}

/** In seat order, with the player's own seat called "You". */
export function occupants(view: TableView, round: View, { t }: Wording): Occupant[] {
  return occupantsOf(round, seatsOf(view)).map((seat) => (seat.mine ? { ...seat, name: t("you") } : seat));
}

/** "3 cards", or why the seat has none. */
export function holding({ gone, cards }: Occupant, { t }: Wording): string {
  return gone ? t(gone) : t("cards", { count: cards });
}

/** "2 wins", or in a match on points "40 points". */
export function scoreOf({ total, wins }: Occupant, { t }: Wording): string {
  return total === undefined ? t("wins", { count: wins }) : t("points", { count: total });
}

/** What the end of the round has meant for a seat, beyond its points; empty if nothing. */
export function fateOf(view: TableView, { total = 0, seat, absence }: Occupant, { t }: Wording): string {
  const { dropOut, target } = goalOf(view.settings);
  if (absence === "hasLeft") return t("hasLeft");
  if (dropOut && total > target) return t("droppedOut");
  return wasReset(view, seat) ? t("backToZero") : "";
}

/** The cards that each seat was left with, where they count. */
export function cardsCounted({ record, round }: TableView, { words }: Wording): string[] {
  return record && round?.points ? handsLeft(record).map(({ cards }) => words.cards(cards)) : [];
}

/** Whose turn it is, and what they face. */
export function turnSentence(view: TableView, round: View, { t, words }: Wording): string {
  const names = namesOf(view);
  const receiver = names[receiverOf(round)] ?? "";
  if (view.waiting) return t("tableWaits");
  if (isMyTurn(round)) {
    const choice = openChoice(round, []);
    if (choice) return words.ask(choice);
    const { key, values } = promptOf(round);
    return isGiving(round) ? `${t(key, values)} ${t("goesTo", { name: receiver })}` : t(key, values);
  }
  if (view.yetToPick.length > 0) {
    const picked = round.picked ? `${t("youPicked", { card: words.theCard(round.picked), name: receiver })} ` : "";
    return picked + t("waitsForPicks", { names: view.yetToPick.map((seat) => names[seat]).join(", ") });
  }
  const name = names[round.turn] ?? "";
  return round.attack ? t("turnOfAttacked", { name, count: round.attack.damage }) : t("turnOf", { name });
}

export function verdict(view: TableView, round: View, { t, language }: Wording): string {
  const { of, winners, mine } = outcomeOf(view, round);
  const names = winners.map(({ name }) => name);
  return mine
    ? t(`youWin${of}`)
    : t(`wins${of}`, { names: listIn(language, "conjunction", names), count: names.length });
}

/** A line for each seat of the next deal. */
export function seatingLines(view: TableView, { t, words }: Wording): string[] {
  return view.seating.map((id, index) => {
    const player = playerIn(view, id);
    const absence = absenceOf(player);
    const notes = [
      player?.bot && t("bot", { level: words.level(player.bot) }),
      id === view.host && t("host"),
      absence && t(absence === "botPlays" ? "away" : absence),
      player?.ready && t("ready"),
    ];
    const name = id === view.me ? t("yourName", { name: nameOf(player) }) : nameOf(player);
    return `${index + 1}. ${[name, ...notes].filter(Boolean).join(", ")}`;
  });
}

/** Who is dealt in next, and who of them is ready. */
export function nextDealLine(view: TableView, { t }: Wording): string {
  const names = nextSeats(view)
    .map((id) => playerIn(view, id))
    .map((player) => nameOf(player) + (player?.ready ? ` (${t("ready")})` : ""));
  return t("nextDeal", { names: names.join(", ") });
}

export function seatedLine(view: TableView, { t }: Wording): string {
  const names = view.seating.map((id) => nameIn(view, id));
  return t("seated", { count: names.length, names: names.join(", ") });
}

/** Empty if nobody watches. */
export function watchersLine(view: TableView, { t }: Wording): string {
  const watchers = view.players.filter(({ id, present }) => present && !view.seating.includes(id));
  return watchers.length === 0 ? "" : t("watchers", { names: watchers.map(nameOf).join(", ") });
}

/** The questions that wait for this player's answer. `prefix` is what a command starts with. */
export function claimLines({ wording: { t }, claimsShown }: Context, view: TableView, prefix: string): string[] {
  return claimantsToAnswer(view).map((player) => {
    if (player.claims !== null && !claimsShown.has(player.id)) claimsShown.set(player.id, player.claims);
    const name = nameOf(player);
    const seat = nameIn(view, player.claims);
    return t("claim", { name, seat, allow: `${prefix}allow ${name}`, deny: `${prefix}deny ${name}` });
  });
}

/** The brackets keep a chat line from passing for a line of the game. */
export function chatText(line: ChatLine, { t }: Wording): string {
  if (line.type === "reclaimed") return t("reclaimed", { name: nameOf(line) });
  return `<${nameOf(line)}> ${line.type === "say" ? cleanText(line.text) : REACTION_EMOJI[line.reaction]}`;
}

export function secondsUntil(time: number, now: number): number {
  return Math.max(0, Math.ceil((time - now) / 1000));
}

export function watchingSentence(view: TableView, { t }: Wording): string {
  if (!isSeated(view)) return t("watching");
  return t(seatedInMatch(view).includes(view.me ?? "") ? "watchingSeated" : "watchingOut");
}

/** Between rounds at an online table: who has to deal. */
export function waitSentence(view: TableView, { t }: Wording): string {
  return isHost(view)
    ? t("youAreHost")
    : t(view.editing ? "hostEdits" : "waitingForHost", { name: nameIn(view, view.host) });
}
