import type { OptionSpec } from "../mechanisms/mechanism.ts";
import { OPTION_NAMES, OPTION_VALUES, type OptionName, type Options } from "../mechanisms/registry.ts";
import { answers } from "./answers.ts";
import { attacks } from "./attacks.ts";
import { bankruptcy } from "./bankruptcy.ts";
import { barred } from "./barred.ts";
import { call } from "./call.ts";
import type { Description } from "./description.ts";
import { drawing } from "./drawing.ts";
import { jokers } from "./jokers.ts";
import { match } from "./match.ts";
import { openingCard } from "./opening-card.ts";
import { pack } from "./pack.ts";
import { partOptions } from "./part-options.ts";
import { playOn } from "./play-on.ts";
import { powers } from "./powers.ts";
import { runs } from "./runs.ts";
import { scoring } from "./scoring.ts";
import { seating } from "./seating.ts";
import { sets } from "./sets.ts";
import { specialFinish } from "./special-finish.ts";

const DESCRIPTIONS: Readonly<Record<OptionName, Description<Options>>> = {
  ...answers,
  ...attacks,
  ...bankruptcy,
  ...barred,
  ...call,
  ...drawing,
  ...jokers,
  ...match,
  ...openingCard,
  ...pack,
  ...partOptions,
  ...playOn,
  ...powers,
  ...runs,
  ...scoring,
  ...seating,
  ...sets,
  ...specialFinish,
};

/** All that is known of each option. */
export const OPTION_SPECS = Object.fromEntries(
  OPTION_NAMES.map((name) => [name, { ...OPTION_VALUES[name], ...DESCRIPTIONS[name] }]),
) as Readonly<Record<OptionName, OptionSpec<unknown> & Description<Options>>>;
