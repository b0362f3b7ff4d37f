import { expose } from "comlink";
import type { Options } from "../../../engine/rules/rules.ts";
import { forecast } from "../../../lab/simulate.ts";
import type { Report } from "../../../lab/simulation-report.ts";

const TRIAL_GAMES = 100;
const MOST_GAMES = 10_000;
/** Rules with very long rounds get fewer of them, so that the answer still comes in about a second. */
const MOST_MOVES = 1_000_000;

function quickForecast(rules: Options, players: number): Report {
  const { mean } = forecast(rules, players, TRIAL_GAMES).length;
  const games = Math.min(MOST_GAMES, Math.ceil(MOST_MOVES / mean / TRIAL_GAMES) * TRIAL_GAMES);
  return forecast(rules, players, games);
}

const forecaster = { quickForecast };
export type Forecaster = typeof forecaster;

expose(forecaster);
