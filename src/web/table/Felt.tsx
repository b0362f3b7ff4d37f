import { memo, type CSSProperties, type ReactNode } from "react";
import { goesClockwise, occupantOf } from "../../presenter/occupants.ts";
import { TABLE_MESSAGES } from "../../text/compiled/table.ts";
import { useText } from "../state/language.ts";
import type { Layout } from "./layout.ts";
import { Piles, type PileHandlers } from "./Piles.tsx";
import type { TableProps } from "./props.ts";
import { Seat } from "./Seat.tsx";

interface Props extends Pick<TableProps, "view" | "seats" | "hands" | "bubbles">, PileHandlers {
  readonly names: readonly string[];
  readonly bottom: number;
  readonly layout: Layout;
  readonly clock: ReactNode;
  /** A tap on a seat asks about it. */
  readonly onAsk: (seat: number) => void;
}

/** The other seats, in the order of play, round the piles. */
export const Felt = memo(function Felt(props: Props): ReactNode {
  const { view, seats, names, hands, bubbles, bottom, layout, clock, onAsk, ...handlers } = props;
  const t = useText(TABLE_MESSAGES);
  const { seat: shape, spots, piles, reach, card, height } = layout.felt;
  const places = goesClockwise({ rules: view.rules, direction: 1 }) ? [...spots].reverse() : spots;
  const sizes = {
    height,
    "--seat": `${shape.face}px`,
    "--spread": `${shape.width}px`,
    "--seat-height": `${shape.height}px`,
    "--seat-font": `${shape.font}px`,
    "--name-lines": shape.nameLines,
    "--strip": `${shape.strip}px`,
    "--reach": `${reach}px`,
    "--card": `${card}px`,
  } as CSSProperties;

  return (
    <div className="stage" style={sizes}>
      <ol className="seats" aria-label={t("players")}>
        {places.map(({ x, y }, index) => {
          const seat = (bottom + index + 1) % view.sizes.length;
          const third = Math.floor((3 * x) / layout.feltWidth);
          const occupant = occupantOf(view, seats, seat);
          return (
            <Seat
              key={seat}
              view={view}
              occupant={occupant}
              names={names}
              style={{ translate: `${Math.round(x - shape.face / 2)}px ${Math.round(y - shape.height / 2)}px` }}
              side={third === 0 ? "left" : third === 1 ? "middle" : "right"}
              cards={layout.open ? hands?.[seat] : undefined}
              clock={occupant.onTurn && clock}
              bubble={bubbles?.[seat]}
              onAsk={() => onAsk(seat)}
            />
          );
        })}
      </ol>
      <Piles view={view} style={{ transform: `translateY(${Math.round(piles.y)}px)` }} {...handlers} />
    </div>
  );
});
