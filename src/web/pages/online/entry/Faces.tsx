import type { ComponentProps, ReactNode } from "react";
import { Avatar } from "../../../avatars/Avatar.tsx";
import { Icon } from "../../../ui/Icon.tsx";

const MOST_FACES = 3;

/** A few of a table's players, for its row in a list. */
export function Faces({ of }: { readonly of: readonly ComponentProps<typeof Avatar>["of"][] }): ReactNode {
  return (
    <span className="table-faces">
      {of.length === 0 && <Icon name="cards" size={28} />}
      {of.slice(0, MOST_FACES).map((player) => (
        <Avatar key={player.name} of={player} />
      ))}
    </span>
  );
}
