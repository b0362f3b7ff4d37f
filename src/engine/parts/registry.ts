import { attack } from "./attack.ts";
import { cover } from "./cover.ts";
import { deflect, mirror, shield } from "./defence.ts";
import { demand, name } from "./demands.ts";
import { double } from "./double.ts";
import { draw } from "./draw.ts";
import { either } from "./either.ts";
import { onlyOn, open, wild } from "./fit.ts";
import { give, passCard, take } from "./gifts.ts";
import { rotate, swap } from "./hands.ts";
import { seeThrough, standIn } from "./mimics.ts";
import type { Conditions, PartSpec } from "./part.ts";
import { reverse } from "./reverse.ts";
import { shed } from "./shed.ts";
import { show } from "./show.ts";
import { turn } from "./turn.ts";
import { wait } from "./wait.ts";

/** Every part. However a card lists them, they ask for their choices, and act, in this order. */
const REGISTRY = {
  wild,
  open,
  "only-on": onlyOn,
  "see-through": seeThrough,
  "stand-in": standIn,
  either,
  shed,
  shield,
  mirror,
  deflect,
  reverse,
  wait,
  draw,
  show,
  double,
  attack,
  swap,
  rotate,
  give,
  take,
  "pass-card": passCard,
  turn,
  cover,
  name,
  demand,
};

export type PartName = keyof typeof REGISTRY;
type SettingsOf<Name extends PartName> = (typeof REGISTRY)[Name] extends PartSpec<infer Settings> ? Settings : never;

/** A part with every setting filled in. */
export type Part<Name extends PartName = PartName> = {
  [One in Name]: Readonly<{ part: One } & SettingsOf<One> & Conditions>;
}[Name];

export const PART_SPECS = REGISTRY as unknown as Readonly<Record<PartName, PartSpec<Record<string, unknown>>>>;
export const PART_NAMES = Object.keys(REGISTRY) as readonly PartName[];
