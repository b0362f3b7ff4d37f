import { memo, type ReactNode } from "react";
import { handLimitOf } from "../../engine/rules/rules.ts";
import type { View } from "../../engine/view.ts";
import { occupantOf, type SeatInfo } from "../../presenter/occupants.ts";
import { TABLE_MESSAGES } from "../../text/compiled/table.ts";
import { FIRST_WORDS } from "../../text/first-words.ts";
import { useText } from "../state/language.ts";
import { Icon } from "../ui/Icon.tsx";
import { Portrait, SeatTag } from "./Seat.tsx";
import { describeSeat, describeTurn } from "./table-words.ts";

interface Props {
  readonly view: View;
  readonly seats: readonly SeatInfo[];
  readonly bottom: number;
  readonly me: number | null;
  readonly clock: ReactNode;
  readonly bubble: ReactNode;
}

/** The bottom seat, and the line that says what the table is waiting for. */
export const Prompt = memo(function Prompt({ view, seats, bottom, me, clock, bubble }: Props): ReactNode {
  const t = useText(TABLE_MESSAGES);
  const words = useText(FIRST_WORDS);
  const occupant = occupantOf(view, seats, bottom);
  const { onTurn, facing } = occupant;
  const [turn, advice] = describeTurn(view, seats, me, t, words);
  const limit = handLimitOf(view.rules);

  return (
    <div className="prompt" data-on-turn={onTurn || undefined} data-attacked={facing > 0 || undefined}>
      <div className="own-seat">
        <span role="img" aria-label={describeSeat(view, occupant, t, words)}>
          <Portrait occupant={occupant} />
        </span>

        {bubble && <span className="bubble">{bubble}</span>}
      </div>
      <p>
        <b>{onTurn ? turn : <bdi>{occupant.name}</bdi>}</b> <small>{onTurn ? advice : turn}</small>
      </p>
      {facing === 0 && occupant.picking === undefined && !(onTurn && view.step === "held") && (
        <SeatTag view={view} occupant={occupant} />
      )}
      <span className="own-count" aria-hidden="true">
        <Icon name="cards" size={16} />
        {occupant.cards}
        {limit !== null && <small>/{limit}</small>}
      </span>
      {onTurn && clock}
    </div>
  );
});
