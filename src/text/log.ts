import type { RoundEvent } from "../engine/events.ts";
import type { Options } from "../engine/rules/rules.ts";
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

/** These follow from a card, and are told in its line. */
const RESULTS = ["attack", "block", "mirror", "reverse", "skip", "again", "choose"] as const;
type Result = EventOf<(typeof RESULTS)[number]>;

function isResult(event: RoundEvent): event is Result {
  return RESULTS.some((type) => type === event.type);
}

function nameOf({ names }: Voice, seat: number): string {
  return names[seat] ?? String(seat + 1);
}

/** The ending of the message for this seat, and its name. */
function about(voice: Voice, seat: number): { you: "" | ".you"; name: string } {
  return { you: seat === voice.me ? ".you" : "", name: nameOf(voice, seat) };
}

function tellResult(voice: Voice, event: Result): string {
  const { t } = voice;
  if (event.type === "block" || event.type === "reverse") return t(`result.${event.type}`);
  if (event.type === "choose") {
    const { you, name } = about(voice, event.seat);
    const key = `result.choose.${event.step}`;
    return t.lookup(t.has(key + you) ? key + you : key, { name });
  }
  if (event.type === "skip" || event.type === "again") {
    const { you, name } = about(voice, event.seat);
    return t(`result.${event.type}${you}`, { name });
  }
  const { you, name } = about(voice, event.target);
  const attack = t(`result.attack${you}`, { name, count: event.damage });
  return event.type === "mirror" ? `${t("result.mirror")}, ${attack}` : attack;
}

/** What the card of the event at `index` went on to do. */
function resultsAfter(voice: Voice, events: readonly RoundEvent[], index: number): string[] {
  const results: Result[] = [];
  for (let at = index + 1; at < events.length; at++) {
    const event = events[at];
    if (
      !event ||
      event.type === "play" ||
      event.type === "deal" ||
      (event.type === "draw" && event.reason === "attack")
    )
      break;
    // An attack by the card that ends the round hits nobody.
    if (event.type === "end" && events[at - 1]?.type === "out") return [];
    // A mirror's change of direction goes without saying.
    if (isResult(event) && events[at + 1]?.type !== "mirror") results.push(event);
  }
  return results.map((result) => tellResult(voice, result));
}

function tellDraw(voice: Voice, { seat, reason, count }: EventOf<"draw">): string {
  const { t } = voice;
  const { you, name } = about(voice, seat);
  if (count === 0) return t(`log.nothing${you}`, { name });
  if (reason === "turn") return t(`log.draw${you}`, { name, count });
  if (reason === "attack" || reason === "effect") return t(`log.take${you}`, { name, count });
  return t(`log.penalty${you}`, { name, count, why: t(`why.${reason}`) });
}

function tellExchange(voice: Voice, { of, transfers }: EventOf<"exchange">): string[] {
  const { t, words, spoken, me } = voice;
  const own = transfers.flatMap(({ seat, target, cards: seen }) => {
    // A whole hand is too much to read out.
    if (of === "hands" || seen === null || (seat !== me && target !== me)) return [];
    const cards = words.theCards(seen, spoken);
    return seat === me
      ? t("result.gave", { cards, name: nameOf(voice, target) })
      : t("result.got", { cards, name: nameOf(voice, seat) });
  });
  return [t(`log.exchange.${of}`), ...own];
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
function tell(voice: Voice, event: Exclude<RoundEvent, Result>, results: () => string[]): string[] {
  const { t, words, spoken } = voice;
  const { you, name } = about(voice, "seat" in event ? event.seat : event.type === "deal" ? event.starter : 0);
  switch (event.type) {
    case "deal": {
      const acts = results();
      const deal = t("log.deal", { count: event.handSize, card: words.theCards([event.top], spoken) });
      return [deal, ...(acts.length > 0 ? acts : [t(`result.starts${you}`, { name })])];
    }
    case "play": {
      const named = event.suit === null ? [] : [t("result.suit", { suit: words.suit(event.suit) })];
      return [t(`log.play${you}`, { name, cards: words.theCards(event.cards, spoken) }), ...named, ...results()];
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

/** Events as lines. A card's results are folded into its line, so give whole moves. */
export function logLines(voice: Voice, events: readonly RoundEvent[]): LogLine[] {
  return events.flatMap((event, index) => {
    if (isResult(event)) return [];
    const [sentence, ...results] = tell(voice, event, () => resultsAfter(voice, events, index));
    if (sentence === undefined) return [];
    const text = results.length > 0 ? voice.t("log.line", { event: sentence, results: results.join(", ") }) : sentence;
    return [{ text, type: event.type, seat: "seat" in event ? event.seat : null, index }];
  });
}
