// A round's events as sentences. Each is made from what its event says happened, whatever rule caused it.
import type { RoundEvent } from "../engine/events.ts";
import { moveAt, startsMove } from "../engine/history.ts";
import { capitalise, listIn } from "./grammar.ts";
import { isResult, resultsOf, tellTransfers } from "./results.ts";
import { about, nameOf, type Voice } from "./voice.ts";

export interface LogLine {
  /** A sentence without its full stop. */
  readonly text: string;
  /** The type, seat and index of the line's first event. */
  readonly type: RoundEvent["type"];
  readonly seat: number | null;
  readonly index: number;
}

type EventOf<Type> = Extract<RoundEvent, { type: Type }>;

function tellDraw(voice: Voice, { seat, reason, count }: EventOf<"draw">): string {
  const { t } = voice;
  const { you, name } = about(voice, seat);
  if (count === 0) return t(`log.nothing${you}`, { name });
  if (reason === "turn" || reason === "cover") return t(`log.draw${you}`, { name, count });
  if (reason === "attack" || reason === "effect") return t(`log.take${you}`, { name, count });
  return t(`log.penalty${you}`, { name, count, why: t(`why.${reason}`) });
}

function tellEnd(voice: Voice, { places }: EventOf<"end">): string {
  const winners = [...places.keys()].filter((seat) => places[seat] === 1);
  const { you, name } = about(voice, places.indexOf(1));
  const names = winners.map((seat) => nameOf(voice, seat));
  return winners.length === 1
    ? voice.t(`log.win${you}`, { name })
    : voice.t("log.shared", { names: listIn(voice.language, "conjunction", names) });
}

/** The event's sentence, and any details; nothing for a pick, or a type that this version doesn't know. */
function tell(voice: Voice, event: RoundEvent): string[] {
  const { t, words, spoken } = voice;
  const { you, name } = about(voice, "seat" in event ? event.seat : 0);
  const list = spoken ? words.spokenCards : words.cards;
  switch (event.type) {
    case "deal":
      return [t("log.deal", { count: event.handSize, card: words.theCards([event.top], spoken) })];
    case "play":
      return [t(`log.play${you}`, { name, cards: words.theCards(event.cards, spoken) })];
    case "draw":
      return [tellDraw(voice, event), ...(event.cards?.length ? [list(event.cards)] : [])];
    case "catch":
      return event.target === voice.me
        ? [t("log.caught.you", { name })]
        : [t(`log.catch${you}`, { name, target: nameOf(voice, event.target) })];
    case "pass":
    case "chose":
    case "call":
    case "out":
      return [t(`log.${event.type}${you}`, { name, call: voice.call })];
    case "name":
      return [t(`log.name${you}`, { name, suit: words.suit(event.suit) })];
    case "show":
      return [t(`log.show${you}`, { name }), list(event.cards)];
    case "exchange": {
      const transfers = tellTransfers(voice, event);
      if (event.of === "cards") return [t("log.exchange.cards"), ...transfers];
      // A name keeps its own first letter.
      const text = transfers.join(", ");
      return [voice.names.some((one) => text.startsWith(one)) ? text : capitalise(text)];
    }
    case "bankrupt":
      return [t(`log.bankrupt${you}`, { name, count: event.cards.length })];
    case "reshuffle":
      return [t("log.reshuffle")];
    case "end":
      return [tellEnd(voice, event), ...(t.has(`result.${event.reason}`) ? [t.lookup(`result.${event.reason}`)] : [])];
    default:
      return [];
  }
}

/** Events as lines. A move's results are folded into its line, so give whole moves. A shown hand has a line too. */
export function logLines(voice: Voice, events: readonly RoundEvent[]): LogLine[] {
  const { t, from = 0 } = voice;
  return events.flatMap((event, index) => {
    if (index < from || (isResult(event) && event.type !== "show")) return [];
    const [sentence, ...details] = tell(voice, event);
    if (sentence === undefined) return [];
    if (startsMove(event)) details.push(...resultsOf(voice, moveAt(events, index), events));
    if (event.type === "deal" && details.length === 0) {
      const { you, name } = about(voice, event.starter);
      details.push(t(`result.starts${you}`, { name }));
    }
    const text = details.length > 0 ? t("log.line", { event: sentence, results: details.join(", ") }) : sentence;
    return [{ text, type: event.type, seat: "seat" in event ? event.seat : null, index }];
  });
}
