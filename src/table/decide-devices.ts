// Decisions about which devices hold a seat: claims, loans and seat codes.
import { accept, graceUntil, refuse, type Context, type Decision, type RequestOf } from "./commands.ts";
import type { Fact } from "./entries.ts";
import { cleanTextUpTo, sameName } from "./names.ts";
import { grantingPower, may, type Asker } from "./powers.ts";
import type { TableLimits } from "./settings.ts";
import {
  findPlayer,
  isInPlay,
  isPerson,
  playerWithCode,
  playerWithKey,
  type PlayerId,
  type TableState,
} from "./state.ts";

export function decideClaim(
  state: TableState,
  { player, lent }: Asker,
  name: string | null,
  limits: TableLimits,
): Decision {
  if (name === null)
    return player.claims === null ? accept() : accept({ type: "claimed", player: player.id, claims: null });
  if (isInPlay(state, player.id)) return refuse("already-playing");
  // A claimant gives up the place that they have.
  if (lent) return refuse("seat-lent");
  // In release 1, the number after a taken name could pass the limit.
  const typed = cleanTextUpTo(name, 2 * limits.nameLength) ?? "";
  const wanted = state.players.find((other) => isPerson(other) && other !== player && sameName(other.name, typed));
  return wanted ? accept({ type: "claimed", player: player.id, claims: wanted.id }) : refuse("no-such-player");
}

function granted(player: PlayerId, becomes: PlayerId, forGood: boolean, context: Context): Fact {
  return { type: "claim-granted", player, becomes, graceUntil: graceUntil(context), ...(!forGood && { lent: true }) };
}

export function decideClaimAnswer(
  state: TableState,
  asker: Asker,
  answer: RequestOf<"answer-claim">,
  context: Context,
): Decision {
  const { player, grant, seat } = answer;
  const by = asker.player.id;
  const hosts = may(asker.role, "lend-seat");
  const claimant = findPlayer(state, player);
  const holder = claimant?.claims == null ? undefined : findPlayer(state, claimant.claims);
  if (!claimant || !holder) {
    // With `seat`, the answer is to a question that is no longer open, as after a double tap.
    return seat === undefined ? refuse(hosts ? "no-such-player" : "not-host") : accept();
  }

  const power = grantingPower(state, by, player);
  const barred = power === "own-claim" || power === "holder-decides";
  if (!hosts && (barred || !may(asker.role, power))) return refuse("not-host");
  if (!grant) return accept({ type: "claim-refused", player, by });
  if (seat === undefined ? claimant.askedFor.length > 1 : seat !== holder.id) return refuse("claim-changed");
  if (power === "own-claim") return refuse(power);
  const gives = may(asker.role, "give-seat");
  if (power === "holder-decides") return accept({ type: "claim-approved", player, approval: gives ? "give" : "lend" });
  // An idle holder is still connected, and must be able to object.
  const forGood = power === "give-own-seat" ? !asker.lent : gives && !holder.present;
  return accept(granted(player, holder.id, forGood, context));
}

/** What follows when this person goes away: a claim to their seat that the host has approved is granted. */
export function approvedClaims(state: TableState, holder: PlayerId, context: Context): Fact[] {
  const claimant = state.players.find(({ claims, approval }) => claims === holder && approval !== null);
  const connected = findPlayer(state, holder)?.present === true;
  return claimant ? [granted(claimant.id, holder, claimant.approval === "give" && !connected, context)] : [];
}

export function decideLoanEnd({ player, lent }: Asker, kept: boolean): Decision {
  if (lent) return refuse("seat-lent");
  return player.lentKeys.length === 0 ? accept() : accept({ type: "loan-ended", player: player.id, kept });
}

export function decideOffer({ player, lent }: Asker, codeHash: string, expiresAt: number): Decision {
  return accept({ type: "transfer-offered", player: player.id, codeHash, expiresAt, ...(lent && { lent }) });
}

export function decideTransfer(state: TableState, codeHash: string, key: string, now: number): Decision {
  if (playerWithKey(state, key)) return accept();
  const owner = playerWithCode(state, codeHash, now);
  return owner ? accept({ type: "transferred", player: owner.id, key }) : refuse("bad-code");
}
