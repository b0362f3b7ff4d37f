import type { ReactElement } from "react";
import type { AvatarId } from "../../table/avatars.ts";
import { ANIMALS } from "./animals.ts";
import { Character, type Mood } from "./Character.tsx";

export default function Animal({ id, mood }: { readonly id: AvatarId; readonly mood: Mood }): ReactElement {
  return <Character look={ANIMALS[id]} mood={mood} animal={id} />;
}
