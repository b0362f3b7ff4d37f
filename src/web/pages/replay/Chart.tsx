import type { PointerEvent, ReactNode } from "react";
import type { Review } from "../../../lab/review.ts";
import { percent } from "../../../text/record-words.ts";
import { AreaChart } from "../../ui/AreaChart.tsx";

interface ChartProps {
  readonly review: Review;
  readonly names: readonly string[];
  readonly at: number;
  readonly onSeek: (at: number) => void;
}

/** A strip for each seat, so that ten seats read as well as two, and no colour has to tell them apart. */
export function Chart({ review: { chances, mistakes }, names, at, onSeek }: ChartProps): ReactNode {
  const last = Math.max(1, chances.length - 1);
  const across = (index: number): number => (100 * index) / last;
  const down = (index: number, seat: number): number => 100 - 100 * (chances[index]?.[seat] ?? 0);
  const scrub = ({ buttons, clientX, currentTarget }: PointerEvent): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    if (buttons === 1) onSeek(Math.round(((clientX - left) / width) * last));
  };

  return (
    <ul className="chart stack stack-tight" data-crowded={names.length > 4}>
      {names.map((name, seat) => (
        <li key={seat}>
          <bdi>{name}</bdi>
          <b>{percent(chances[at]?.[seat] ?? 0)}%</b>
          {/* The slider and the list of moves do the same for keyboards and screen readers. */}
          <div className="chart-strip" aria-hidden="true" onPointerDown={scrub} onPointerMove={scrub}>
            <AreaChart shares={chances.map((all) => all[seat] ?? 0)} lineWidth={2} shade={0.3} />
            <span className="chart-now" style={{ left: `${across(at)}%` }} />
            {mistakes
              .filter((mistake) => mistake.seat === seat)
              .map(({ index }) => (
                <span
                  key={index}
                  className="chart-mistake"
                  style={{ left: `${across(index)}%`, top: `${down(index, seat)}%` }}
                />
              ))}
          </div>
        </li>
      ))}
    </ul>
  );
}
