import type { ReactNode } from "react";
import { AreaChart } from "../../ui/AreaChart.tsx";

interface Props {
  /** Oldest first. */
  readonly values: readonly number[];
  /** Lines to read the values against. The chart shows those near them, and at least the nearest. */
  readonly marks: readonly { readonly value: number; readonly label: string }[];
  /** The room above and below the values, in their unit. */
  readonly margin: number;
  readonly label: string;
}

export function Trend({ values, marks, margin, label }: Props): ReactNode {
  const latest = values.at(-1) ?? 0;
  const [nearest] = marks.map(({ value }) => value).sort((a, b) => Math.abs(a - latest) - Math.abs(b - latest));
  const low = Math.min(...values, nearest ?? latest) - margin;
  const high = Math.max(...values, nearest ?? latest) + margin;
  const down = (value: number): number => (100 * (high - value)) / (high - low);
  return (
    <div className="trend" role="img" aria-label={label}>
      {marks.map(
        (mark) =>
          mark.value > low &&
          mark.value < high && (
            <span key={mark.label} style={{ top: `${down(mark.value)}%` }}>
              {mark.label}
            </span>
          ),
      )}
      <AreaChart shares={values.map((value) => 1 - down(value) / 100)} lineWidth={2.5} shade={0.15} />
    </div>
  );
}
