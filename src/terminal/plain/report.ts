// A table in sentences. Nothing is rewritten, and nothing is drawn but a QR code that was asked for.
import { styleText } from "node:util";
import { formatCards, formatMove } from "../../engine/notation.ts";
import type { View } from "../../engine/view.ts";
import { cardsIn, choicesIn } from "../../presenter/draft.ts";
import { isHost, namesOf } from "../../presenter/people.ts";
import { newsBetween, type News } from "../../presenter/news.ts";
import type { Occupant } from "../../presenter/occupants.ts";
import { byPlace, inOrderFrom } from "../../presenter/outcome.ts";
import { callIsNear, callsWithCard, isMyTurn, mayMake } from "../../presenter/turn.ts";
import type { TableView } from "../../table/view.ts";
import type { Reply } from "../actions.ts";
import type { Context } from "../context.ts";
import { chatLines, moveLines, sectionsOf } from "../pages.ts";
import {
  cardsCounted,
  claimLines,
  fateOf,
  headingParts,
  holding,
  nextDealLine,
  scoreOf,
  seatingLines,
  secondsUntil,
  occupants,
  turnSentence,
  verdict,
  waitSentence,
  watchersLine,
  watchingSentence,
} from "../sentences.ts";
import type { Section, Wording } from "../wording.ts";

/** How many moves are retold to someone who comes to a round under way. */
const RECAP = 6;

function present(sentences: readonly (string | false | null)[]): string[] {
  return sentences.filter((sentence): sentence is string => Boolean(sentence));
}

function seatState(occupant: Occupant, wording: Wording): string {
  const { absence, waits } = occupant;
  return present([
    holding(occupant, wording),
    waits > 0 && wording.t("waits", { count: waits }),
    (absence && wording.t(absence)) || null,
  ]).join(", ");
}

function position(view: TableView, round: View, wording: Wording): string[] {
  const { t, words } = wording;
  const [, ...next] = inOrderFrom(occupants(view, round, wording), round.turn, round.direction);
  return present([
    t("inOrder", { seats: next.map((seat) => `${seat.name} (${seatState(seat, wording)})`).join(", ") }),
    t("topCard", { card: `${round.top}, ${words.spokenCard(round.top)}` }),
    round.named && t("namedSuit", { suit: words.suit(round.named) }),
    ...words.standing(round, namesOf(view), round.seat, true).map((sentence) => `${sentence}.`),
    round.seat === null ? watchingSentence(view, wording) : t("yourHand", { cards: formatCards(round.hand) }),
    turnSentence(view, round, wording),
  ]);
}

/** What a seat's or a power's number in a move stands for. */
function legend(view: TableView, round: View, { words }: Wording): string[] {
  const entries = round.legal.flatMap((move) => {
    const context = { names: namesOf(view), rules: round.rules, card: cardsIn(move).at(-1) };
    const numbered = choicesIn(move).filter((chosen) => /^[@#]/.test(chosen));
    return numbered.map((chosen) => `${chosen} = ${words.chosen(chosen, context)}`);
  });
  return [...new Set(entries)];
}

export function choices(view: TableView, round: View, wording: Wording): string {
  const { t } = wording;
  const several = round.legal.find((move) => cardsIn(move).length > 1);
  const notes = present([
    ...legend(view, round, wording),
    several !== undefined && t("orSets", { example: formatMove(several) }),
  ]);
  // There can be hundreds of moves with several cards.
  const moves = round.legal.filter((move) => cardsIn(move).length <= 1).map(formatMove);
  return t("yourMoves", { moves: moves.join(", ") }) + (notes.length > 0 ? ` (${notes.join("; ")})` : "");
}

function outcome(view: TableView, round: View, wording: Wording): string[] {
  const { t, words } = wording;
  const counted = cardsCounted(view, wording);
  const places = byPlace(occupants(view, round, wording)).map((occupant) => {
    const { place, name, seat, total = 0 } = occupant;
    const points = round.points?.[seat];
    const score =
      points === undefined
        ? scoreOf(occupant, wording)
        : t("scored", { points: t("points", { count: points }), total });
    const held = holding(occupant, wording) + (counted[seat] ? ` (${counted[seat]})` : "");
    return `${words.place(place)}: ${present([name, held, score, fateOf(view, occupant, wording)]).join(", ")}`;
  });
  return [verdict(view, round, wording), ...places];
}

function lobby(view: TableView, wording: Wording): string[] {
  return present([...seatingLines(view, wording), watchersLine(view, wording)]);
}

/** What the player is asked now; empty while there is nothing for them to do. */
export function question({ wording, online, session }: Context, view: TableView): string[] {
  const { t } = wording;
  const { round, deadline } = view;
  if (round === null) return [waitSentence(view, wording), ...present([isHost(view) && t("typeDeal")])];
  if (view.status === "over") return present([online && waitSentence(view, wording), t("typeNext")]);
  const race = present([
    mayMake(round, "call") && t("typeCall"),
    mayMake(round, "catch") && t("typeCatch", { name: namesOf(view)[round.exposed ?? 0] ?? "" }),
  ]);
  if (!isMyTurn(round)) return race.length > 0 && !online ? [...race, t("orGoOn")] : race;
  return present([
    ...position(view, round, wording),
    ...race,
    deadline !== null && t("clock", { seconds: secondsUntil(deadline, session.now()) }),
    callsWithCard(round, view.settings.callStyle) && callIsNear(round) && t("typeMark"),
    choices(view, round, wording),
  ]);
}

/** The rest of the news shows in the seats and the chat. */
const NEWS_KEYS: Partial<Record<News["type"], "arrived" | "departed" | "left">> = {
  joined: "arrived",
  back: "arrived",
  dropped: "departed",
  left: "left",
};

function comingsAndGoings(before: TableView, view: TableView, { t }: Wording): string[] {
  return newsBetween(before, view).flatMap(({ type, name }) => (NEWS_KEYS[type] ? t(NEWS_KEYS[type], { name }) : []));
}

function roundNews(before: TableView | null, view: TableView, wording: Wording): string[] {
  const { round } = view;
  const same = before?.roundNumber === view.roundNumber;
  const heading = headingParts(view, wording).join(", ");
  const headed = same && headingParts(before, wording).join(", ") === heading ? [] : ["", heading];
  const moves = moveLines(view, wording, same ? before.round?.history.length : 0, true);
  const ended = round !== null && view.status === "over" && !(same && before.status === "over");
  return [...headed, ...(before ? moves : moves.slice(-RECAP)), ...(ended ? outcome(view, round, wording) : [])];
}

/** Who waits for the next deal. */
function waitingLines({ wording, online }: Context, view: TableView): string[] {
  if (view.round === null) return lobby(view, wording);
  if (view.status === "over") return present([online && nextDealLine(view, wording)]);
  return present([view.round.seat === null && watchingSentence(view, wording)]);
}

/** What has happened between two views; from null, what a newcomer needs. */
export function news(context: Context, before: TableView | null, view: TableView): string[] {
  const { wording } = context;
  const fresh = (lines: (of: TableView) => string[]): string[] =>
    before && lines(before).join() === lines(view).join() ? [] : lines(view);
  return [
    ...roundNews(before, view, wording),
    ...(before ? comingsAndGoings(before, view, wording) : []),
    ...fresh((of) => waitingLines(context, of)),
    ...chatLines(context, view, before?.chat.at(-1)?.id),
    ...fresh((of) => claimLines(context, of, "")),
  ];
}

function sectionLines(sections: readonly Section[]): string[] {
  return sections.flatMap(({ title, lines, picture = [] }) => [
    "",
    title,
    ...lines.map((entry) => (typeof entry === "string" ? entry : entry.join(": "))),
    ...picture.map((row) =>
      process.stdout.isTTY && process.stdout.hasColors() ? styleText(["black", "bgWhiteBright"], row) : row,
    ),
  ]);
}

function wholeTable(view: TableView, wording: Wording): string[] {
  const { t, words } = wording;
  const { round } = view;
  const heading = headingParts(view, wording).join(", ");
  if (round === null) return [heading, ...lobby(view, wording)];
  if (view.status === "over") return [heading, ...outcome(view, round, wording)];
  return present([
    heading,
    occupants(view, round, wording)
      .map((occupant) => `${occupant.name}: ${scoreOf(occupant, wording)}`)
      .join(", "),
    t("stock", { cards: t("cards", { count: round.stockSize }) }),
    ...position(view, round, wording),
    round.hand.length > 0 && t("yourHand", { cards: words.spokenCards(round.hand) }),
  ]);
}

export function page(context: Context, view: TableView, name: NonNullable<Reply["page"]>): string[] {
  const { wording } = context;
  if (name === "table") return wholeTable(view, wording);
  if (name === "log") return moveLines(view, wording, 0, true);
  if (name === "chat") return view.chat.length === 0 ? [wording.t("noChat")] : chatLines(context, view);
  return [...sectionLines(sectionsOf(context, view, name)), ...(typeof name === "string" ? [] : [""])];
}
