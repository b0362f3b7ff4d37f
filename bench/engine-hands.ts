// What a hand of 40 costs with runs, beside what it costs with sets in an earlier commit: to list its moves, and for a bot to choose one.
import type { chooseMove } from "../src/bots/choose.ts";
import { PACK, rankOf, type Card } from "../src/engine/cards.ts";
import type { Round } from "../src/engine/round.ts";
import { shuffle } from "../src/engine/shuffle.ts";
import { bundle, ROOT } from "./checkout.ts";
import { cpuSeconds } from "./run-simulate.ts";

const HAND = 40;
const DEALS = 20;
const TURNS = 7;
const SECONDS_A_TURN = 0.05;

interface Library {
  readonly Round: typeof Round;
  readonly chooseMove: typeof chooseMove;
}

type Task = (library: Library, round: Round) => unknown;

const TASKS: Record<string, Task> = {
  "list the moves": (_, round) => round.legal,
  "normal's choice": ({ chooseMove }, round) =>
    chooseMove(round.view(0, 0, { legal: false }), { level: "normal", seed: "" }),
};

/** From two packs: at random, or five whole ranks, which make the most sets and the most runs. */
function handsOf(kind: string): Card[][] {
  const cards = [...PACK, ...PACK].filter((card) => rankOf(card) !== "X");
  if (kind === "five ranks") return [cards.filter((card) => ["3", "4", "5", "6", "7"].includes(rankOf(card)))];
  return Array.from({ length: DEALS }, (_, deal) =>
    shuffle(
      cards.filter((card) => card !== "9H"),
      `hand ${deal}`,
    ).slice(0, HAND),
  );
}

function microseconds(library: Library, rounds: readonly Round[], task: Task): number {
  const start = cpuSeconds();
  let done = 0;
  for (; cpuSeconds() - start < SECONDS_A_TURN; done += rounds.length) for (const round of rounds) task(library, round);
  return (1e6 * (cpuSeconds() - start)) / done;
}

export async function compareBigHands(checkout: string, commit: string): Promise<void> {
  const load = async (folder: string, name: string): Promise<Library> => ({
    ...((await import(await bundle(`${folder}/src/engine/round.ts`, `${name}-round`))) as Library),
    ...((await import(await bundle(`${folder}/src/bots/choose.ts`, `${name}-bots`))) as Pick<Library, "chooseMove">),
  });
  const sides = [
    { library: await load(checkout, "earlier"), rules: { sets: true } },
    { library: await load(ROOT, "current"), rules: { runs: true, runsTurn: true } },
  ];
  const rows = ["random", "five ranks"].flatMap((kind) =>
    Object.entries(TASKS).map(([name, task]) => {
      const timers = sides.map(({ library, rules }) => {
        const rounds = handsOf(kind).map((hand) =>
          library.Round.at({ preset: "blank", packs: 2, ...rules }, { hands: [hand.join(" "), "9H"], discard: "9H" }),
        );
        return () => microseconds(library, rounds, task);
      });
      const turns = Array.from({ length: TURNS }, () => timers.map((time) => time()));
      const [sets = 0, runs = 0] = sides.map(
        (_, side) => turns.map((turn) => turn[side]!).sort((a, b) => a - b)[TURNS >> 1]!,
      );
      const row = {
        [`sets at ${commit}, µs`]: Math.round(sets),
        "runs, µs": Math.round(runs),
        ratio: Number((runs / sets).toFixed(2)),
      };
      return [`${kind}: ${name}`, row] as const;
    }),
  );
  console.log(`A hand of ${HAND}`);
  console.table(Object.fromEntries(rows));
}
