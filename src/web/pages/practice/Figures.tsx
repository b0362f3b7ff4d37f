import type { ReactNode } from "react";

/** A few large numbers in a row, each over its label. */
export function Figures({ of }: { readonly of: readonly (readonly [label: string, value: ReactNode])[] }): ReactNode {
  return (
    <dl className="figures">
      {of.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
