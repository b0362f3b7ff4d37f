import type { ReactNode } from "react";
import "./AreaChart.css";

interface Props {
  /** From left to right, each from 0 at the bottom to 1 at the top. */
  readonly shares: readonly number[];
  readonly lineWidth: number;
  /** The opacity of the area under the line. */
  readonly shade: number;
}

/** A line over a shaded area, which fills its parent. */
export function AreaChart({ shares, lineWidth, shade }: Props): ReactNode {
  const line = shares.map((share, index) => `${index / Math.max(1, shares.length - 1)},${1 - share}`).join(" ");

  return (
    <svg className="area-chart" viewBox="0 0 1 1" preserveAspectRatio="none">
      <polygon points={`0,1 ${line} 1,1`} opacity={shade} />
      <polyline points={line} strokeWidth={lineWidth} />
    </svg>
  );
}
