// Answers that add nothing to an attack or a wait.
import { clearAttack, reverse } from "../core/actions.ts";
import { NONE } from "../core/bits.ts";
import type { Core } from "../core/state.ts";
import { targetOf } from "../core/turns.ts";
import type { PartSpec, PowerBuild } from "./part.ts";
import { firstOf } from "./who.ts";

export interface Defence {
  against: "attack" | "wait";
}

function isFaced(core: Core, { against }: Defence): boolean {
  return (against === "attack" ? core.damage : core.wait) > 0;
}

function sizeOf({ damage, wait }: Core): { damage: number; turns?: number } {
  return damage > 0 ? { damage } : { damage, turns: wait };
}

/** Reports where it goes, which the card's other parts have a say in. */
function announce(type: "mirror" | "deflect", part: Defence, { power, actLast }: PowerBuild): void {
  actLast((core, seat) => {
    if (isFaced(core, part)) core.log?.add({ type, seat, target: targetOf(core, seat, power.aim), ...sizeOf(core) });
  });
}

const DEFENCE = {
  settings: { against: firstOf("attack", "wait") },
  tone: "defence",
  roles: ({ against }) => (against === "attack" ? ["defends", "answers"] : ["answersWait"]),
  claims: ({ against }) => [`against-${against}`],
} satisfies Partial<PartSpec<Defence>>;

export const shield: PartSpec<Defence> = {
  ...DEFENCE,
  icon: "shield",
  sign: "▣",
  compile(part, { act }) {
    act((core, seat) => {
      if (!isFaced(core, part)) return;
      core.log?.add({ type: "block", seat, ...sizeOf(core) });
      clearAttack(core);
      core.wait = 0;
    });
  },
};

export const mirror: PartSpec<Defence> = {
  ...DEFENCE,
  icon: "bounce",
  sign: "«",
  compile(part, build) {
    // What came out of turn goes back the way it came, and the direction stays.
    build.power.aim = (core, seat) => (core.resume === NONE ? seat : core.resume);
    build.act((core, seat) => {
      if (!isFaced(core, part)) return;
      if (core.resume === NONE) reverse(core);
      if (core.damage > 0) core.attackStarter = seat;
    });
    announce("mirror", part, build);
  },
};

export const deflect: PartSpec<Defence> = {
  ...DEFENCE,
  icon: "deflect",
  sign: "»",
  compile: (part, build) => announce("deflect", part, build),
};
