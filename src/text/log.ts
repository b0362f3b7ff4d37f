import type { RoundEvent } from "../engine/events.ts";
import type { Options } from "../engine/rules/rules.ts";
import { moveAt, startsMove } from "../engine/history.ts";
import type { CardWords } from "./cards.ts";
import type { GameText } from "./compiled/game.ts";
import { listIn } from "./grammar.ts";
import type { Language } from "./languages.ts";

export interface LogContext {
  readonly rules: Options;
  /** By seat. */
  readonly names: readonly string[];
  /** The seat that is told "you". */
  readonly me: number | null;
  /** Names cards in words, for screen readers. */
  readonly spoken?: boolean;
}

export interface LogLine {
  /** A sentence without its full stop. */
  readonly text: string;
  /** The type, seat and index of the line's first event. */
  readonly type: RoundEvent["type"];
  readonly seat: number | null;
  readonly index: number;
}

interface Voice extends LogContext {
  readonly t: GameText;
  readonly words: CardWords;
  readonly language: Language;
  readonly call: string;
}

type EventOf<Type> = Extract<RoundEvent, { type: Type }>;

/** These follow from a move, and are told in its line. */
function isResult(event: RoundEvent): boolean {
  if (event.type === "draw") return event.reason === "effect";
  if (event.type === "exchange") return event.of === "hands";
  return ["attack", "block", "mirror", "reverse", "skip", "again", "choose", "show"].includes(event.type);
}

function nameOf({ names }: Voice, seat: number): string {
  return names[seat] ?? String(seat + 1);
}

/** The ending of the message for this seat, and its name. */
function about(voice: Voice, seat: number): { you: "" | ".you"; name: string } {
  return { you: seat === voice.me ? ".you" : "", name: nameOf(voice, seat) };
}

/** What a result does to one seat, as a message and its count; null if it is of another kind. */
function blowOf(event: RoundEvent): { key: "draw" | "nothing" | "skip" | "show"; seat: number; count: number } | null {
  if (event.type === "draw") return { key: event.count > 0 ? "draw" : "nothing", seat: event.seat, count: event.count };
  return event.type === "skip" || event.type === "show" ? { key: event.type, seat: event.seat, count: 1 } : null;
}

function tellResult(voice: Voice, event: RoundEvent): string[] {
  const { t } = voice;
  const { you, name } = about(voice, "target" in event ? event.target : "seat" in event ? event.seat : 0);
  switch (event.type) {
    case "block":
    case "reverse":
      return [t(`result.${event.type}`)];
    case "again":
      return [t(`result.again${you}`, { name })];
    case "choose": {
      const key = `result.choose.${event.step}`;
      return [t.lookup(t.has(key + you) ? key + you : key, { name })];
    }
    case "attack":
      return [t(`result.attack${you}`, { name, count: event.damage })];
    case "mirror":
      return [t("result.mirror"), t(`result.attack${you}`, { name, count: event.damage })];
    case "exchange": {
      const giver = event.transfers.find(({ target }) => target === voice.me)?.seat;
      return [
        t("result.rotate"),
        ...(giver === undefined ? [] : [t("result.gotHand", { name: nameOf(voice, giver) })]),
      ];
    }
    default:
      return [];
  }
}

/** What a move of `mover` went on to do. The same thing done to every other seat is told once. */
function tellResults(voice: Voice, results: readonly RoundEvent[], mover: number | null): string[] {
  const { t, words, names, spoken } = voice;
  const blows = results.map(blowOf);
  const phrases = results.flatMap((event, index) => {
    const blow = blows[index];
    // A mirror's change of direction goes without saying.
    if (!blow) return results[index + 1]?.type === "mirror" ? [] : tellResult(voice, event);
    const { key, count } = blow;
    const hit = new Set(blows.flatMap((other) => (other?.key === key && other.count === count ? other.seat : [])));
    const hitsAll = hit.size > 1 && hit.size === names.length - 1 && !hit.has(mover ?? -1);
    const { you, name } = about(voice, blow.seat);
    return t(`result.${key}${hitsAll ? ".others" : you}`, { name, count });
  });
  const got = results.flatMap((event) => (event.type === "draw" && event.seat === voice.me ? (event.cards ?? []) : []));
  return [...new Set(phrases), ...(got.length > 0 ? [t("result.youGet", { cards: words.theCards(got, spoken) })] : [])];
}

/** The results among the events of one move. Those of the card that ends the round mostly hit nobody. */
function resultsIn(events: readonly RoundEvent[]): RoundEvent[] {
  const ends = events.at(-1)?.type === "end" && events.at(-2)?.type === "out";
  return events.filter((event) => isResult(event) && (!ends || event.type === "draw"));
}

/** What a move does, from its own events, as the end of a sentence: "Joop faces 4 cards". */
export function tellOutcome(voice: Voice, events: readonly RoundEvent[]): string {
  return tellResults(voice, resultsIn(events), voice.me).join(", ");
}

function tellDraw(voice: Voice, { seat, reason, count }: EventOf<"draw">): string {
  const { t } = voice;
  const { you, name } = about(voice, seat);
  if (count === 0) return t(`log.nothing${you}`, { name });
  if (reason === "turn" || reason === "cover") return t(`log.draw${you}`, { name, count });
  if (reason === "attack" || reason === "effect") return t(`log.take${you}`, { name, count });
  return t(`log.penalty${you}`, { name, count, why: t(`why.${reason}`) });
}

function tellExchange(voice: Voice, { transfers }: EventOf<"exchange">): string[] {
  const { t, words, spoken, me } = voice;
  const own = transfers.flatMap(({ seat, target, cards: seen }) => {
    if (seen === null || (seat !== me && target !== me)) return [];
    const cards = words.theCards(seen, spoken);
    return seat === me
      ? t("result.gave", { cards, name: nameOf(voice, target) })
      : t("result.got", { cards, name: nameOf(voice, seat) });
  });
  return [t("log.exchange.cards"), ...own];
}

function tellEnd(voice: Voice, { places }: EventOf<"end">): string {
  const winners = [...places.keys()].filter((seat) => places[seat] === 1);
  const { you, name } = about(voice, places.indexOf(1));
  const names = winners.map((seat) => nameOf(voice, seat));
  return winners.length === 1
    ? voice.t(`log.win${you}`, { name })
    : voice.t("log.shared", { names: listIn(voice.language, "conjunction", names) });
}

/** The event's sentence, followed by its results; nothing for a pick, or a type that this version doesn't know. */
function tell(voice: Voice, event: RoundEvent, results: string[]): string[] {
  const { t, words, spoken } = voice;
  const { you, name } = about(voice, "seat" in event ? event.seat : event.type === "deal" ? event.starter : 0);
  switch (event.type) {
    case "deal": {
      const deal = t("log.deal", { count: event.handSize, card: words.theCards([event.top], spoken) });
      return [deal, ...(results.length > 0 ? results : [t(`result.starts${you}`, { name })])];
    }
    case "play": {
      const named = event.suit === null ? [] : [t("result.suit", { suit: words.suit(event.suit) })];
      return [t(`log.play${you}`, { name, cards: words.theCards(event.cards, spoken) }), ...named, ...results];
    }
    case "draw": {
      const cards = event.cards?.length ? [(spoken ? words.spokenCards : words.cards)(event.cards)] : [];
      return [tellDraw(voice, event), ...cards];
    }
    case "catch":
      return event.target === voice.me
        ? [t("log.caught.you", { name })]
        : [t(`log.catch${you}`, { name, target: nameOf(voice, event.target) })];
    case "pass":
    case "call":
    case "out":
      return [t(`log.${event.type}${you}`, { name, call: voice.call })];
    case "name":
      return [t(`log.name${you}`, { name, suit: words.suit(event.suit) })];
    case "show":
      return [t(`log.show${you}`, { name }), (spoken ? words.spokenCards : words.cards)(event.cards)];
    case "exchange":
      return tellExchange(voice, event);
    case "bankrupt":
      return [t(`log.bankrupt${you}`, { name, count: event.cards.length })];
    case "reshuffle":
      return [t("log.reshuffle")];
    case "end": {
      const early = event.reason === "blocked" || event.reason === "move-limit";
      return [tellEnd(voice, event), ...(early ? [t(`result.${event.reason}`)] : [])];
    }
    default:
      return [];
  }
}

/** Events as lines. A card's results are folded into its line, so give whole moves. A shown hand has a line too. */
export function logLines(voice: Voice, events: readonly RoundEvent[]): LogLine[] {
  return events.flatMap((event, index) => {
    if (isResult(event) && event.type !== "show") return [];
    const seat = "seat" in event ? event.seat : null;
    const results = startsMove(event) ? tellResults(voice, resultsIn(moveAt(events, index)), seat) : [];
    const [sentence, ...rest] = tell(voice, event, results);
    if (sentence === undefined) return [];
    const text = rest.length > 0 ? voice.t("log.line", { event: sentence, results: rest.join(", ") }) : sentence;
    return [{ text, type: event.type, seat, index }];
  });
}
