// Cards that leave another card in force.
import { cardId, cardOf } from "../cards.ts";
import { has, NONE } from "../core/bits.ts";
import { FLAG } from "../mechanisms/mechanism.ts";
import { cardsInPlayMeant, LIST_OR_ANY, type CardList } from "./card-lists.ts";
import type { PartSpec, Setting } from "./part.ts";

/** A card can't count as one that itself counts as another, or there would be no end to it. */
function isPlainSight({ compiled }: Setting, card: number): boolean {
  return !has(compiled.everIn.mimic, card) && !has(compiled.everIn.veils, card);
}

export const seeThrough: PartSpec<{ repeat: boolean }> = {
  settings: { repeat: { values: FLAG, default: false } },
  icon: "glass",
  sign: "◌",
  ofFit: true,
  idleAtOpening: true,
  roles: ({ repeat }) => (repeat ? ["wild", "mimic", "repeats"] : ["wild", "veils"]),
  claims: () => ["pile"],
  alone: ({ repeat }) => repeat,
  compile({ repeat }, build) {
    const { power, below } = build;
    power.seeThrough = power.intricate = true;
    if (!repeat || below === NONE) return;
    power.as = below;
    if (isPlainSight(build, below)) build.addPartsOf(cardOf(below));
  },
};

function standsFor(from: CardList | "any", setting: Setting): ReturnType<typeof cardsInPlayMeant> {
  return cardsInPlayMeant(from, setting).filter((card) => isPlainSight(setting, cardId(card)));
}

export const standIn: PartSpec<{ from: CardList | "any" }> = {
  settings: { from: { values: LIST_OR_ANY, default: "any" } },
  icon: "mask",
  sign: "?",
  ofFit: true,
  idleAtOpening: true,
  roles: () => ["mimic"],
  claims: () => ["pile"],
  alone: () => true,
  fault: ({ from }, setting) =>
    standsFor(from, setting).length === 0 ? "its list leaves no card in the pack to stand for" : null,
  compile({ from }, build) {
    const card = build.choose("card", standsFor(from, build));
    if (card === null) return;
    build.power.as = cardId(card);
    build.power.intricate = true;
    build.addPartsOf(card);
  },
};
