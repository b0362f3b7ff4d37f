import type { OptionSpec } from "../mechanisms/mechanism.ts";
import { OPTION_NAMES, OPTION_VALUES, type OptionName } from "../mechanisms/registry.ts";
import { ATTACKS } from "./attacks.ts";
import { CARDS } from "./cards.ts";
import { DEAL } from "./deal.ts";
import type { Description } from "./description.ts";
import { END } from "./end.ts";
import { TURN } from "./turn.ts";

const DESCRIPTIONS: Record<OptionName, Description> = { ...DEAL, ...TURN, ...CARDS, ...ATTACKS, ...END };

/** All that is known of each option. */
export const OPTION_SPECS = Object.fromEntries(
  OPTION_NAMES.map((name) => [name, { ...OPTION_VALUES[name], ...DESCRIPTIONS[name] }]),
) as Readonly<Record<OptionName, OptionSpec<unknown> & Description>>;
