import { isOneRank } from "../cards.ts";
import type { PartRules } from "../parts/part.ts";
import type { Phrase } from "../mechanisms/mechanism.ts";
import { cardsWith } from "./part-options.ts";
import { type SetOptions, kindOf } from "../mechanisms/sets.ts";
import type { Descriptions, Facts } from "./description.ts";

function describe(rules: SetOptions & PartRules, facts: Facts): Phrase[] {
  const mixed = facts.cards.some((card) =>
    facts.cards.some((other) => isOneRank([card, other]) && kindOf(rules, card) !== kindOf(rules, other)),
  );
  const acts = rules.setCards !== "plain";
  const notes = {
    mixed: mixed && rules.setCards === "any",
    attacks: acts && facts.attackTops.length > 0,
    skips: acts && !rules.skipAnswer && cardsWith("skip").met(rules, facts),
  };
  const told = Object.entries(notes).flatMap(([note, holds]) => (rules.sets && holds ? [note] : []));
  return [String(rules.sets), ...told].map((key) => ({ key: `sets.${key}` }));
}

const needs = { lacks: "sets", example: "sets: true", met: (rules: SetOptions) => rules.sets };

export const sets: Descriptions<SetOptions, PartRules> = {
  sets: {
    doc: "Several cards of one rank, and with one effect, may be played at once",
    section: "turn",
    group: "common",
    picture: ["5C", "5D", "5S"],
    ifChanged: true,
    describe,
  },
  setSizes: {
    doc: "How many cards a set may have",
    section: "turn",
    group: "turn",
    ifChanged: true,
    sameLine: true,
    needs,
    describe: ({ setSizes }) => [
      setSizes === "any" ? { key: "setSizes.any" } : { key: "setSizes.some", values: { sizes: setSizes.join(", ") } },
    ],
  },
  setCards: {
    doc: "Whether a set may be of any cards, only of copies of one card, or only of plain cards",
    section: "turn",
    group: "turn",
    ifChanged: true,
    sameLine: true,
    needs,
  },
};
