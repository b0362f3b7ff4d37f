import uno from "uno-engine";
import { Rng } from "../src/bots/rng.ts";
import { createCore, dealCore } from "../src/engine/core/deal.ts";
import { declineMove, listPlays } from "../src/engine/core/legal.ts";
import { step } from "../src/engine/core/step.ts";
import { Round } from "../src/engine/round.ts";
import { compiledOf } from "../src/engine/rules/compile.ts";
import { resolveRules } from "../src/engine/rules/resolve.ts";
import type { RuleSet } from "../src/engine/rules/rules.ts";

/** Plays one game, and returns its number of moves. */
export type Game = () => number;

const rng = new Rng("bench");

/** A draw that ends the turn is one move in classic One Card. In uno-engine it takes a second call, `pass`. */
export const unoCounts = { moves: 0, passes: 0 };

export function unoGame(players: number): Game {
  const game = new uno.Game(Array.from({ length: players }, (_, seat) => `Player ${seat}`));
  return () => {
    game.newGame();
    for (let moves = 1; ; moves++) {
      unoCounts.moves++;
      const player = game.currentPlayer;
      const plays = player.hand.filter((card) => card.matches(game.discardedCard));
      if (plays.length === 0) {
        game.draw();
        game.pass();
        unoCounts.passes++;
        continue;
      }
      const card = plays[rng.below(plays.length)]!;
      if (card.isWildCard()) card.color = uno.colors[rng.below(4)];
      game.play(card);
      if (player.hand.length === 0) return moves;
    }
  };
}

const RULES = {
  classic: { preset: "classic" },
  busy: {
    preset: "pesten",
    effects: { X: "victim-suit", "10": "pass-card", "9": "rotate", "6": "others-draw", "5": "shed", "4": "show" },
    barred: { J: ["J"] },
    counter: "any",
    skipAnswer: true,
    drawUntilFit: true,
    afterDraw: "must-play",
    falseCallPenalty: 2,
    scoring: "holder-pays",
  },
} satisfies Record<string, RuleSet>;

export function coreGame(players: number, rules: keyof typeof RULES = "classic"): Game {
  const core = createCore(compiledOf(resolveRules(RULES[rules])), players, rng);
  const plays: number[] = [];
  return () => {
    dealCore(core, 0);
    while (core.ended === null) {
      const count = listPlays(core, plays);
      step(core, count === 0 ? declineMove(core) : plays[rng.below(count)]!);
    }
    return core.moves;
  };
}

export function checkedGame(players: number): Game {
  let games = 0;
  return () => {
    let round = Round.deal("classic", { players, seed: `bench ${games++}` });
    let moves = 0;
    for (; !round.over; moves++) {
      const { legal } = round;
      const plays = legal.filter((move) => move.type === "play");
      round = round.play(plays.length === 0 ? legal[0]! : plays[rng.below(plays.length)]!);
      if (round.events.length === 0) throw new Error("A move caused no event.");
    }
    return moves;
  };
}
