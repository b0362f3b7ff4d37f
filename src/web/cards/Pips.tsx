import type { ReactElement } from "react";
import type { Suit } from "../../engine/cards.ts";
import { SUIT_PATHS } from "./shapes.ts";

interface Layout {
  readonly scale: number;
  /** Heights from the card's middle: of the pips that come in pairs, and of those on the centre line. */
  readonly pairs: readonly number[];
  readonly singles: readonly number[];
}

const FOUR_ROWS = [-48, -16, 16, 48];
const LAYOUTS: Readonly<Record<number, Layout>> = {
  2: { scale: 1.6, pairs: [], singles: [-30, 30] },
  3: { scale: 1.45, pairs: [], singles: [-40, 0, 40] },
  4: { scale: 1.1, pairs: [-36, 36], singles: [] },
  5: { scale: 1.1, pairs: [-38, 38], singles: [0] },
  6: { scale: 1.1, pairs: [-42, 0, 42], singles: [] },
  7: { scale: 1.05, pairs: [-44, 0, 44], singles: [-22] },
  8: { scale: 1.05, pairs: [-44, 0, 44], singles: [-22, 22] },
  9: { scale: 0.95, pairs: FOUR_ROWS, singles: [0] },
  10: { scale: 0.95, pairs: FOUR_ROWS, singles: [-32, 32] },
};

/** The pips of a number card; those of its lower half stand on their heads. */
export function Pips({ suit, count }: { readonly suit: Suit; readonly count: number }): ReactElement | null {
  const layout = LAYOUTS[count];
  if (layout === undefined) return null;
  const { scale, pairs, singles } = layout;
  const spots = [...pairs.flatMap((y) => [-16, 16].map((x) => ({ x, y }))), ...singles.map((y) => ({ x: 0, y }))];
  // Each element costs a slow phone time in every deal, so a half is one path.
  const half = (by: number): ReactElement => {
    const pips = spots.filter(({ y }) => y > 0 === by < 0).map(({ x, y }) => `M${x / by} ${y / by}${SUIT_PATHS[suit]}`);
    return <path d={pips.join("")} transform={`translate(0 70) scale(${by})`} />;
  };
  return (
    <>
      {half(scale)}
      {half(-scale)}
    </>
  );
}

export function AcePip({ suit }: { readonly suit: Suit }): ReactElement {
  return (
    <g transform="translate(0 70)">
      <ellipse rx="27.5" ry="44" pathLength="48" className="card-dots" />
      <path d={SUIT_PATHS[suit]} transform="scale(2.3)" />
      {suit === "S" && <path className="card-gold" d={SUIT_PATHS.S} transform="scale(.85)" />}
    </g>
  );
}
