import { uniqueName } from "../names.ts";

/** For people at a public table: the sky, water and land of the same three countries. */
const GIVEN_NAMES =
  "Byeol Bada Haneul Noeul Baram Saebyeok Ster Duin Maan Beek Polder Regenboog Tähti Aalto Kuu Järvi Tuuli Ruska".split(
    " ",
  );

/** A name for someone who types none. The seed, any hex digits, picks where in the list to start. */
export function givenName(taken: readonly string[], seed: string): string {
  const start = (parseInt(seed.slice(0, 2), 16) || 0) % GIVEN_NAMES.length;
  const names = [...GIVEN_NAMES.slice(start), ...GIVEN_NAMES.slice(0, start)];
  return names.find((name) => !taken.includes(name)) ?? uniqueName(names[0] ?? "", taken);
}

interface Named {
  readonly players: readonly { readonly id: string; readonly name: string; readonly left: boolean }[];
}

/** The names that this person, or a newcomer (null), can't have. Someone who has left holds none. */
export function namesInUse({ players }: Named, besides: string | null): string[] {
  return players.filter(({ id, left }) => id !== besides && !left).map(({ name }) => name);
}
