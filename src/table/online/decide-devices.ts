// Decisions about which devices hold a seat. One party holds it at a time. A seat goes for good only on the word of its
// holder or the table's maker; after anyone else's, the devices that had it can take it back.
import { accept, graceUntil, refuse, type Context, type Decision, type RequestOf } from "../commands.ts";
import type { Fact } from "../entries.ts";
import { cleanTextUpTo, sameName } from "../names.ts";
import type { TableLimits } from "../settings.ts";
import {
  findPlayer,
  isInPlay,
  isPerson,
  playerWithCode,
  playerWithKey,
  type Player,
  type PlayerId,
  type TableState,
} from "../state.ts";
import { grantingPower, may, type Asker } from "./powers.ts";

export function personNamed(
  state: TableState,
  name: string,
  limits: TableLimits,
  besides?: Player,
): Player | undefined {
  // In a stored table, the number after a taken name may pass the limit.
  const typed = cleanTextUpTo(name, 2 * limits.nameLength) ?? "";
  const alike = state.players.filter((other) => isPerson(other) && other !== besides && sameName(other.name, typed));
  return alike.find((other) => other.name === typed) ?? alike[0];
}

export function decideClaim(state: TableState, player: Player, name: string | null, limits: TableLimits): Decision {
  if (name === null)
    return player.claims === null ? accept() : accept({ type: "claimed", player: player.id, claims: null });
  if (isInPlay(state, player.id)) return refuse("already-playing");
  const wanted = personNamed(state, name, limits, player);
  return wanted ? accept({ type: "claimed", player: player.id, claims: wanted.id }) : refuse("no-such-player");
}

/** Whose word a seat goes on. A holder speaks only for their own devices, since the seat may not be theirs by right. */
type Word = "maker" | "holder" | "other";

function granted(player: PlayerId, becomes: PlayerId, word: Word, context: Context): Fact {
  return {
    type: "claim-granted",
    player,
    becomes,
    graceUntil: graceUntil(context),
    ...(word === "other" && { reversible: true }),
    ...(word === "maker" && { final: true }),
  };
}

export function decideClaimAnswer(
  state: TableState,
  asker: Asker,
  answer: RequestOf<"answer-claim">,
  context: Context,
): Decision {
  const { player, grant, seat } = answer;
  const by = asker.player.id;
  const hosts = may(asker.role, "grant");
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
  // Whoever was given the maker's seat may not be the maker.
  const gives = may(asker.role, "grant-for-good") && !state.displaced.some((group) => group.player === by);
  if (power === "holder-decides") return accept({ type: "claim-approved", player, approval: gives ? "give" : "lend" });
  if (power === "give-own-seat")
    return accept(granted(player, holder.id, claimant.approval === "give" ? "maker" : "holder", context));
  // An idle holder is still connected, and must be able to object.
  return accept(granted(player, holder.id, gives && !holder.present ? "maker" : "other", context));
}

/** What follows when this person goes away: a claim to their seat that the host has approved is granted. */
export function approvedClaims(state: TableState, holder: PlayerId, context: Context): Fact[] {
  const claimant = state.players.find(({ claims, approval }) => claims === holder && approval !== null);
  const connected = findPlayer(state, holder)?.present === true;
  if (!claimant) return [];
  return [granted(claimant.id, holder, claimant.approval === "give" && !connected ? "maker" : "other", context)];
}

/** The player whose seat was given away over the head of the device with this key. */
export function displacedFrom({ displaced }: TableState, key: string | null | undefined): PlayerId | undefined {
  return key == null ? undefined : displaced.find(({ keys }) => keys.includes(key))?.player;
}

/** What gives this device its seat back; null if it has none to take back. */
export function takingBack(state: TableState, key: string | null | undefined, context: Context): Fact | null {
  const player = displacedFrom(state, key);
  if (key == null || player === undefined || !findPlayer(state, player)) return null;
  return { type: "taken-back", player, key, graceUntil: graceUntil(context) };
}

export function decideTransfer(state: TableState, codeHash: string, key: string, now: number): Decision {
  if (playerWithKey(state, key)) return accept();
  const owner = playerWithCode(state, codeHash, now);
  return owner ? accept({ type: "transferred", player: owner.id, key }) : refuse("bad-code");
}
