// What binds the next card, in words.
import { isListed } from "../engine/cards.ts";
import type { Demand, DemandTerms } from "../engine/demand.ts";
import { seatsInFrom } from "../engine/seat-order.ts";
import { cardsInPlay } from "../engine/rules/rules.ts";
import type { Knowledge } from "../engine/view.ts";
import { about, type Voice } from "./voice.ts";

/** "a 7", "a heart or a diamond" */
export function cardsDemanded({ t, words, rules }: Voice, { kind, named, cards }: DemandTerms): string {
  if (kind === "suit") return t.lookup(`any.${named ?? ""}`);
  const demanded = cardsInPlay(rules).filter((card) => isListed(cards, card));
  return words.anyOf(rules, demanded);
}

function tellDemand(voice: Voice, demand: Demand, turn: number): string {
  const { t } = voice;
  const cards = cardsDemanded(voice, demand);
  const { you, name } = about(voice, demand.seat ?? turn);
  const isLastSeat = demand.lasts !== "circuit" || demand.seat === turn;
  const key =
    demand.lasts === "until-played" ? "standing.any" : (`standing.${isLastSeat ? "of" : "circuit"}${you}` as const);
  const text = t(key, { cards, name });
  return demand.fit && demand.kind !== "suit" ? t("standing.fitting", { demand: text }) : text;
}

/** What the top card and the suit in force don't show: a demand and whom it binds, the card that counts, where play goes on. */
export function tellStanding(voice: Voice, view: Knowledge): string[] {
  const { demand, topAs, resume, turn, places } = view;
  const { t, words, spoken } = voice;
  if (places !== null) return [];
  const isPlainSuit = demand?.kind === "suit" && demand.lasts === "until-played";
  const next =
    resume === null || resume === turn
      ? undefined
      : seatsInFrom(view, resume + view.direction).find((seat) => !view.waits[seat]);
  const resumes = next === undefined ? null : about(voice, next);
  return [
    demand && !isPlainSuit && tellDemand(voice, demand, turn),
    topAs && t("standing.topAs", { card: words.theCards([topAs], spoken) }),
    resumes && t(`standing.resume${resumes.you}`, resumes),
  ].filter((line) => typeof line === "string");
}
