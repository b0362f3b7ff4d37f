// A table in sentences: no colour, no drawing, and nothing that is rewritten.
import { formatCards } from "../../engine/notation.ts";
import type { View } from "../../engine/view.ts";
import { canPickSeveral } from "../../presenter/draft.ts";
import { isHost, namesOf, newsBetween, type News } from "../../presenter/people.ts";
import { byPlace, inOrderFrom, type Standing } from "../../presenter/standings.ts";
import { callIsNear, callsWithCard, isMyTurn, mayMake } from "../../presenter/turn.ts";
import type { TableView } from "../../table/view.ts";
import type { PageName } from "../actions.ts";
import type { Context } from "../context.ts";
import { chatLines, moveLines, rulesPage, typingHelp, type Section } from "../pages.ts";
import {
  claimLines,
  headingParts,
  holding,
  nextDealLine,
  seatingLines,
  secondsUntil,
  simpleMoves,
  standings,
  turnSentence,
  verdict,
  waitSentence,
  watchersLine,
  watchingSentence,
} from "../sentences.ts";
import type { Wording } from "../wording.ts";

/** How many moves are retold to someone who comes to a round under way. */
const RECAP = 6;

type Sentences = (string | false | null)[];

function present(sentences: Sentences): string[] {
  return sentences.filter((sentence): sentence is string => Boolean(sentence));
}

function seatState(standing: Standing, wording: Wording): string {
  return holding(standing, wording) + (standing.absence ? `, ${wording.t(standing.absence)}` : "");
}

function position(view: TableView, round: View, wording: Wording): string[] {
  const { t, words } = wording;
  const [, ...next] = inOrderFrom(standings(view, round, wording), round.turn, round.direction);
  return present([
    t("inOrder", { seats: next.map((seat) => `${seat.name} (${seatState(seat, wording)})`).join(", ") }),
    t("topCard", { card: `${round.top}, ${words.spokenCard(round.top)}` }),
    round.named && t("namedSuit", { suit: words.suit(round.named) }),
    round.seat === null ? watchingSentence(view, wording) : t("yourHand", { cards: formatCards(round.hand) }),
    turnSentence(view, round, wording),
  ]);
}

export function choices(round: View, { t }: Wording): string {
  return t("yourMoves", { moves: simpleMoves(round).join(", ") }) + (canPickSeveral(round) ? ` (${t("orSets")})` : "");
}

function outcome(view: TableView, round: View, wording: Wording): string[] {
  const { t, words } = wording;
  const places = byPlace(standings(view, round, wording)).map(
    (seat) =>
      `${words.place(seat.place)}: ${seat.name}, ${seatState(seat, wording)}, ${t("wins", { count: seat.wins })}`,
  );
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
    choices(round, wording),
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
    ...fresh((of) => claimLines(of, wording, "")),
  ];
}

function sectionLines(sections: readonly Section[]): string[] {
  return sections.flatMap(({ title, entries }) => [
    "",
    title,
    ...entries.map((entry) => (typeof entry === "string" ? entry : entry.join(": "))),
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
    standings(view, round, wording)
      .map(({ name, wins }) => `${name}: ${t("wins", { count: wins })}`)
      .join(", "),
    t("stock", { cards: t("cards", { count: round.stockSize }) }),
    ...position(view, round, wording),
    round.hand.length > 0 && t("yourHand", { cards: words.spokenCards(round.hand) }),
  ]);
}

export function page(context: Context, view: TableView, name: PageName): string[] {
  const { wording } = context;
  switch (name) {
    case "help":
      return sectionLines(typingHelp(context));
    case "rules":
      return sectionLines(rulesPage(view, wording));
    case "log":
      return moveLines(view, wording, 0, true);
    case "chat":
      return view.chat.length === 0 ? [wording.t("noChat")] : chatLines(context, view);
    case "table":
      return wholeTable(view, wording);
  }
}
