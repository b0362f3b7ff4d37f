import type { ReactNode } from "react";
import type { View } from "../../engine/view.ts";
import { TABLE_MESSAGES, type TableText } from "../../text/compiled/table.ts";
import { WORDS } from "../../text/words.ts";
import { useText } from "../app/language.ts";
import { Icon } from "../ui/Icon.tsx";
import type { SeatInfo } from "./props.ts";
import { describeSeat } from "./seat-words.ts";
import { Portrait, SeatTag } from "./Seat.tsx";

/** Whether the cards that the seat would draw now bring it to the limit. */
function drawBankrupts({ rules, hand, step, attack, stockSize, discard }: View): boolean {
  const drawn = Math.min(attack?.damage ?? 1, stockSize + discard.length - 1);
  return rules.bankruptAt > 0 && step === "open" && drawn > 0 && hand.length + drawn >= rules.bankruptAt;
}

/** Whose turn it is and, for the player, what can be done. `me` is null for someone who only looks on. */
export function promptOf(view: View, names: readonly string[], me: number | null, t: TableText): [string, string?] {
  if (view.places !== null) return [t("roundOver")];
  if (view.turn !== me) return [t("turnOf", { name: names[view.turn] ?? "" })];
  const canPlay = view.legal.some(({ type }) => type === "play");
  if (drawBankrupts(view)) return [t("yourTurn"), t(canPlay ? "playOrBust" : "mustBust")];
  if (view.attack !== null)
    return [t("yourTurn"), t(canPlay ? "answerOrTake" : "mustTake", { count: view.attack.damage })];
  if (view.step === "open") return [t("yourTurn"), t(canPlay ? "playACard" : "mustDraw")];
  return [t("yourTurn"), t(!canPlay ? "mustPass" : view.step === "drew" ? "playDrawn" : "playOrPass")];
}

interface Props {
  readonly view: View;
  readonly seats: readonly SeatInfo[];
  readonly bottom: number;
  readonly me: number | null;
  readonly clock: ReactNode;
  readonly bubble: ReactNode;
}

/** The bottom seat, and the line that says what the table is waiting for. */
export function Prompt({ view, seats, bottom, me, clock, bubble }: Props): ReactNode {
  const t = useText(TABLE_MESSAGES);
  const words = useText(WORDS);
  const info = seats[bottom] ?? { name: "" };
  const onTurn = view.places === null && view.turn === bottom;
  const [turn, advice] = promptOf(
    view,
    seats.map(({ name }) => name),
    me,
    t,
  );
  const size = view.sizes[bottom] ?? 0;

  return (
    <div
      className="prompt"
      data-on-turn={onTurn || undefined}
      data-attacked={(onTurn && view.attack !== null) || undefined}
    >
      <div className="own-seat">
        <span role="img" aria-label={describeSeat(view, bottom, info, t, words)}>
          <Portrait view={view} seat={bottom} info={info} />
        </span>

        {bubble && <span className="bubble">{bubble}</span>}
      </div>
      <p>
        <b>{onTurn ? turn : <bdi>{info.name}</bdi>}</b> <small>{onTurn ? advice : turn}</small>
      </p>
      {!(onTurn && view.attack) && <SeatTag view={view} seat={bottom} info={info} />}
      <span className="own-count" aria-hidden="true">
        <Icon name="cards" size={16} />
        {size}
        {view.rules.bankruptAt > 0 && <small>/{view.rules.bankruptAt}</small>}
      </span>
      {onTurn && clock}
    </div>
  );
}
