import { memo, type ReactNode } from "react";
import { nameParts } from "../../presenter/people.ts";
import "./Name.css";

/** An end of so few letters is hardly wider than the dots that would stand for it. */
const SHORT_END = 2;

interface NameProps {
  readonly name: string;
  /** Everyone's at the table. */
  readonly names: readonly string[];
  readonly className?: string;
}

/** A person's name. Where it has to be cut, it keeps the letters that tell it from the others. */
export const Name = memo(function Name({ name, names, className }: NameProps): ReactNode {
  const { start, telling, rest } = nameParts(name, names);
  return (
    <bdi className={className}>
      {telling === "" ? (
        name
      ) : (
        <span className="name-parts">
          <span>{start}</span>
          <span>{telling + (rest.length > SHORT_END ? "…" : rest)}</span>
        </span>
      )}
    </bdi>
  );
});
