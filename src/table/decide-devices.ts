// Decisions about which devices hold a seat: claims, loans and seat codes.
import { accept, refuse, refuseFor, type Decision, type RequestOf } from "./commands.ts";
import { cleanTextUpTo, sameName } from "./names.ts";
import { grantingPower, may, type Asker } from "./powers.ts";
import type { TableLimits } from "./settings.ts";
import { findPlayer, isInPlay, isPerson, playerWithCode, playerWithKey, type TableState } from "./state.ts";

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

export function decideClaimAnswer(state: TableState, asker: Asker, answer: RequestOf<"answer-claim">): Decision {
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
  if (holder.id !== (seat ?? claimant.firstClaim)) return refuseFor("claim-changed");
  if (barred) return refuseFor(power);
  // An idle holder is still connected, and must find out.
  const forGood = power === "give-own-seat" ? !asker.lent : may(asker.role, "give-seat") && !holder.present;
  return accept({ type: "claim-granted", player, becomes: holder.id, ...(!forGood && { lent: true }) });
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
