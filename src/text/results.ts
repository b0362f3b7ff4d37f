// What a move did, and to whom: the phrases after the colon in a line of the log.
import type { RoundEvent } from "../engine/events.ts";
import { startsMove } from "../engine/history.ts";
import { partsOf } from "../engine/rules/rules.ts";
import { cardsDemanded } from "./demands.ts";
import { about, nameOf, type Voice } from "./voice.ts";

type Exchange = Extract<RoundEvent, { type: "exchange" }>;

const RESULTS = new Set<RoundEvent["type"]>([
  ...(["attack", "block", "mirror", "deflect", "reverse", "again", "jump"] as const),
  ...(["skip", "wait", "show", "choose", "demand", "lapse"] as const),
]);

/** Whether the event follows from a move, and is told in that move's line. */
export function isResult(event: RoundEvent): boolean {
  if (event.type === "draw") return event.reason === "effect";
  return event.type === "exchange" ? !startsMove(event) : RESULTS.has(event.type);
}

/** Who got which cards from whom. Where everyone gives, only the listener's own share is told. */
export function tellTransfers(voice: Voice, { of, transfers }: Exchange): string[] {
  const { t, words, spoken, me } = voice;
  return transfers.flatMap(({ seat, target, count, cards }) => {
    const [giver, taker] = [nameOf(voice, seat), nameOf(voice, target)];
    const seen = cards && words.theCards(cards, spoken);
    if (seat === me)
      return seen ? t("result.gave", { cards: seen, name: taker }) : t("result.taken.you", { count, name: taker });
    if (target === me)
      return seen ? t("result.got", { cards: seen, name: giver }) : t("result.given.you", { count, name: giver });
    return of === "cards" ? [] : t("result.given", { count, name: taker, other: giver });
  });
}

function tellExchange(voice: Voice, event: Exchange): string[] {
  const { t, me } = voice;
  const got = event.transfers.find(({ target }) => target === me);
  const [first] = event.transfers;
  if (event.of === "hands")
    return [t("result.rotate"), ...(got ? [t("result.gotHand", { name: nameOf(voice, got.seat) })] : [])];
  if (event.of !== "swap" || first === undefined) return tellTransfers(voice, event);
  return got
    ? [t("result.swap.you", { name: nameOf(voice, got.seat) })]
    : [t("result.swap", { name: nameOf(voice, first.seat), other: nameOf(voice, first.target) })];
}

/** The word for a step in its message. Both kinds of covering read alike, and the two kinds of giving don't. */
function stepWord({ rules }: Voice, step: string, [first]: readonly RoundEvent[]): string {
  if (step !== "give") return step.replace("-until", "");
  const card = first?.type === "play" ? (first.as ?? first.cards.at(-1)) : undefined;
  return card && partsOf(rules, card).some(({ part }) => part === "pass-card") ? "give" : "gift";
}

function tellResult(voice: Voice, event: RoundEvent, move: readonly RoundEvent[]): string[] {
  const { t, words, spoken } = voice;
  const { you, name } = about(voice, "target" in event ? event.target : "seat" in event ? event.seat : 0);
  switch (event.type) {
    case "play": {
      const { as, suit, choices } = event;
      const card = as && words.theCards([as], spoken);
      const counts = card ? [t(choices?.includes(as) ? "result.countsAs" : "result.stillCounts", { card })] : [];
      return [...counts, ...(suit === null ? [] : [t("result.suit", { suit: words.suit(suit) })])];
    }
    case "reverse":
      // A mirror's change of direction goes without saying.
      return move.some(({ type }) => type === "mirror") ? [] : [t("result.reverse")];
    case "lapse":
      return [t("result.lapse")];
    case "again":
    case "jump":
      return [t(`result.${event.type}${you}`, { name })];
    case "choose": {
      const key = `result.choose.${stepWord(voice, event.step, move)}`;
      return [key + you, key]
        .filter(t.has)
        .slice(0, 1)
        .map((found) => t.lookup(found, { name }));
    }
    case "attack":
      return [t(`result.attack${you}`, { name, count: event.damage })];
    case "block":
    case "mirror":
    case "deflect":
      if (event.turns) return [t(`result.${event.type}.wait`)];
      return [
        t(`result.${event.type}`),
        ...("target" in event ? [t(`result.attack${you}`, { name, count: event.damage })] : []),
      ];
    case "demand":
      // A suit is told with the move that names it.
      return event.demand.kind === "suit" ? [] : [t("result.demand", { cards: cardsDemanded(voice, event.demand) })];
    case "exchange":
      return isResult(event) ? tellExchange(voice, event) : [];
    default:
      return [];
  }
}

/** Whether a seat is passed over for a wait that it had before, and not by the move that is being told. */
function wasWaiting(skip: Extract<RoundEvent, { type: "skip" }>, history: readonly RoundEvent[]): boolean {
  let skipped = 0;
  for (let at = history.indexOf(skip) - 1; at >= 0; at--) {
    const event = history[at];
    if (event?.type === "wait" && event.seat === skip.seat) return event.turns > skipped;
    if (event?.type === "skip" && event.seat === skip.seat) skipped++;
  }
  return false;
}

/** Something that a card can do to one seat or to all the others, as its message and count. */
interface Blow {
  readonly key: "draw" | "nothing" | "skip" | "waiting" | "wait" | "show";
  readonly seat: number;
  readonly count: number;
}

function blowOf(event: RoundEvent, history: readonly RoundEvent[]): Blow | null {
  if (!("seat" in event) || !isResult(event)) return null;
  const { seat } = event;
  if (event.type === "draw") return { key: event.count > 0 ? "draw" : "nothing", seat, count: event.count };
  if (event.type === "skip") return { key: wasWaiting(event, history) ? "waiting" : "skip", seat, count: 1 };
  if (event.type === "wait") return { key: "wait", seat, count: event.turns };
  return event.type === "show" ? { key: "show", seat, count: 1 } : null;
}

/** The results among the events of one move. The same thing done to every other seat is told once. */
export function resultsOf(voice: Voice, move: readonly RoundEvent[], history = move): string[] {
  const { t, words, names, spoken } = voice;
  const [first] = move;
  const mover = first && "seat" in first ? first.seat : -1;
  // Of what the card that ends the round does, only cards that change hands still matter.
  const ends = move.at(-1)?.type === "end" && move.some(({ type }) => type === "out");
  const events = ends ? move.filter(({ type }) => type === "draw" || type === "exchange") : move;
  const blows = events.map((event) => blowOf(event, history));
  const severalDraw = blows.filter((blow) => blow?.key === "draw").length > 1;
  const phrases = events.flatMap((event, index) => {
    const blow = blows[index];
    if (!blow) return tellResult(voice, event, move);
    const { key, count } = blow;
    const hit = new Set(blows.flatMap((other) => (other?.key === key && other.count === count ? other.seat : [])));
    const hitsAll = hit.size > 1 && hit.size === names.length - 1 && !hit.has(mover);
    const { you, name } = about(voice, blow.seat);
    if (hitsAll) return t(`result.${key}.others`, { count });
    const also = (other: Blow["key"]): boolean => blows.some((one) => one?.key === other && one.seat === blow.seat);
    const phrase = t(`result.${key}${you}`, { name, count });
    if (key === "skip" && also("draw") && !severalDraw) return [];
    return key === "draw" && also("skip") && !severalDraw ? t(`result.andSkip${you}`, { draws: phrase }) : phrase;
  });
  const isMine = (event: RoundEvent): boolean => isResult(event) && "seat" in event && event.seat === voice.me;
  const got = events.filter(isMine).flatMap((event) => (event.type === "draw" ? (event.cards ?? []) : []));
  return [...new Set(phrases), ...(got.length > 0 ? [t("result.youGet", { cards: words.theCards(got, spoken) })] : [])];
}
