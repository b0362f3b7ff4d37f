import type { Options } from "../../../engine/rules/rules.ts";
import { forecast } from "../../../lab/simulate.ts";

export interface ForecastRequest {
  readonly rules: Options;
  readonly players: number;
}

const TRIAL_GAMES = 100;
const MOST_GAMES = 10_000;
/** Rules with very long rounds get fewer of them, so that the answer still comes in about a second. */
const MOST_MOVES = 1_000_000;

addEventListener("message", ({ data: { rules, players } }: MessageEvent<ForecastRequest>) => {
  const { mean } = forecast(rules, players, TRIAL_GAMES).length;
  const games = Math.min(MOST_GAMES, Math.ceil(MOST_MOVES / mean / TRIAL_GAMES) * TRIAL_GAMES);
  postMessage(forecast(rules, players, games));
});
