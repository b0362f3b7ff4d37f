import { isJoker, isListed, isOneRank } from "../cards.ts";
import { entryFor, type Phrase } from "../mechanisms/mechanism.ts";
import type { Options } from "../mechanisms/registry.ts";
import { kindOf } from "../mechanisms/sets.ts";
import { cardsWith } from "./cards.ts";
import { section, type Facts, type Need } from "./description.ts";

function describeSets(rules: Options, facts: Facts): Phrase[] {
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

const SETS: Need = { lacks: "sets", example: "sets: true", met: (rules) => rules.sets };

const RUNS: Need = { lacks: "runs", example: "runs: true", met: (rules) => rules.runs !== false };

function describeBarred({ barred }: Options, { cards, groupTops }: Facts): Phrase[] {
  return groupTops((top) => cards.filter((card) => isListed(entryFor(barred, top) ?? [], card)))
    .filter((group) => group.cards.length > 0)
    .map((values) => ({ key: "barred.some", values }));
}

export const TURN = section("turn", {
  sets: {
    doc: "Several cards of one rank, and with one effect, may be played at once",
    group: "common",
    picture: ["5C", "5D", "5S"],
    ifChanged: true,
    describe: describeSets,
  },
  setSizes: {
    doc: "How many cards a set may have",
    ifChanged: true,
    sameLine: true,
    needs: SETS,
    describe: ({ setSizes }) => [
      setSizes === "any" ? { key: "setSizes.any" } : { key: "setSizes.some", values: { sizes: setSizes.join(", ") } },
    ],
  },
  setCards: {
    doc: "Whether a set may be of any cards, only of copies of one card, or only of plain cards",
    ifChanged: true,
    sameLine: true,
    needs: SETS,
  },
  runs: {
    doc: "A play may be a chain: each card has the rank of the one before, or is one rank up or down in its suit. `one-suit` allows only the latter",
    ifChanged: true,
  },
  runsTurn: {
    sameLine: true,
    needs: RUNS,
    doc: "A run may go both up and down",
  },
  runsRoundAce: {
    sameLine: true,
    needs: RUNS,
    doc: "A run may go on through the ace, as in K, A, 2",
  },
  jokerColour: {
    doc: "Which jokers are _bound_ to their colour: neither, the red one, or both",
    needs: { lacks: "jokers", example: "jokers: true", met: (_, { cards }) => cards.some(isJoker) },
    describe: ({ jokerColour }, { cards }) => [
      { key: `jokerColour.${jokerColour === "coloured" && !cards.includes("XR") ? "none" : jokerColour}` },
    ],
  },
  barred: {
    doc: "While that card is on top, those listed can't be played first, not even as answers",
    describe: describeBarred,
  },
  voluntaryDraw: {
    doc: "A seat that could play may draw instead",
  },
  drawUntilFit: {
    doc: "A draw that pays no attack goes on until a card fits",
    ifChanged: true,
    sameLine: true,
  },
  drawLimit: {
    doc: "The most cards that such a draw takes",
    usual: 3,
    ifChanged: true,
    sameLine: true,
    needs: { lacks: "draws-until-fit", example: "drawUntilFit: true", met: (rules) => rules.drawUntilFit },
  },
  afterDraw: {
    doc: "Whether a drawn card that fits may, or must, be played at once",
    sameLine: true,
  },
  emptyStock: {
    doc: "When the stock is used up, the pile is shuffled into a new one; or play goes on with no drawing; or the next draw ends the round",
    describe: ({ emptyStock }) => [{ key: emptyStock === "reshuffle" ? "reshuffle" : `emptyStock.${emptyStock}` }],
  },
});
