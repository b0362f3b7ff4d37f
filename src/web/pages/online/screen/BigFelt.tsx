import type { CSSProperties, ReactNode } from "react";
import type { View } from "../../../../engine/view.ts";
import { goesClockwise, occupantOf, type SeatInfo } from "../../../../presenter/occupants.ts";
import type { TableView } from "../../../../table/view.ts";
import { TABLE_MESSAGES } from "../../../../text/compiled/table.ts";
import { useText } from "../../../state/language.ts";
import { Clock } from "../../../table/Clock.tsx";
import { Piles } from "../../../table/Piles.tsx";
import type { Size } from "../../../table/seat-layout.ts";
import { Seat } from "../../../table/Seat.tsx";
import { layOutBigFelt } from "./big-layout.ts";

interface Props {
  readonly size: Size;
  readonly table: TableView;
  readonly round: View;
  readonly seats: readonly SeatInfo[];
  readonly now: () => number;
}

const nothing = (): void => undefined;

/** Every seat round the piles, as large as the screen allows. */
export function BigFelt({ size, table: { deadline, settings }, round, seats, now }: Props): ReactNode {
  const t = useText(TABLE_MESSAGES);
  const { seat: shape, font, spots, card } = layOutBigFelt(size, seats.length);
  const places = goesClockwise({ rules: round.rules, direction: 1 }) ? spots : [...spots].reverse();
  const names = seats.map(({ name }) => name);
  const sizes = {
    height: size.height,
    "--seat": `${shape.width}px`,
    "--seat-height": `${shape.height}px`,
    "--seat-font": `${font}px`,
    "--name-lines": 1,
    "--reach": `${(size.width - shape.width) / 2}px`,
    "--card": `${card}px`,
  } as CSSProperties;
  return (
    <div className="stage" style={sizes}>
      <ol className="seats" aria-label={t("players")}>
        {places.map(({ x, y }, seat) => {
          const occupant = occupantOf(round, seats, seat);
          return (
            <Seat
              key={seat}
              view={round}
              occupant={occupant}
              names={names}
              style={{ translate: `${Math.round(x - shape.width / 2)}px ${Math.round(y - shape.height / 2)}px` }}
              side={x < size.width / 3 ? "left" : "middle"}
              cards={undefined}
              clock={
                occupant.onTurn &&
                deadline !== null && <Clock deadline={deadline} seconds={settings.turnSeconds} now={now} />
              }
              bubble={null}
              onAsk={nothing}
            />
          );
        })}
      </ol>
      <Piles view={round} style={{ top: "50%" }} onDraw={nothing} onExplain={nothing} />
    </div>
  );
}
