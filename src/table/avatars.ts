/** The animals that a person can be. The ids are stored, so none may change. */
export const AVATARS = [
  "tiger",
  "rabbit",
  "bear",
  "fox",
  "cat",
  "dog",
  "frog",
  "owl",
  "pig",
  "cow",
  "sheep",
  "reindeer",
  "seal",
  "hedgehog",
  "duck",
  "penguin",
] as const;

export type AvatarId = (typeof AVATARS)[number];

/** Undefined for anything else, such as an avatar of a later version. */
export function knownAvatar(id: unknown): AvatarId | undefined {
  return AVATARS.find((known) => known === id);
}
