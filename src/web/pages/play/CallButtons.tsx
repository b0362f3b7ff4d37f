import type { ReactNode } from "react";
import { mayMake } from "../../../presenter/turn.ts";
import type { LocalTable } from "../../../table/local.ts";
import { sendMove } from "../../../table/session.ts";
import type { PlayerId } from "../../../table/state.ts";
import { seatNames, type TableView } from "../../../table/view.ts";
import { LOCAL_MESSAGES } from "../../../text/compiled/local.ts";
import { WORDS } from "../../../text/words.ts";
import { useText } from "../../state/language.ts";
import { useTimeLeft } from "../../table/Clock.tsx";
import { Button } from "../../ui/Button.tsx";
import "./Curtain.css";

interface CallButtonsProps {
  readonly table: LocalTable;
  readonly view: TableView;
  readonly holder: PlayerId | null;
}

/** The call and the catch for the people who aren't holding the device: they reach over and tap. */
export default function CallButtons({ table, view, holder }: CallButtonsProps): ReactNode {
  const t = useText(LOCAL_MESSAGES);
  const words = useText(WORDS);
  const catchable = useTimeLeft(view.catchableAt, table.session(null).now) === 0;
  const exposed = view.round?.exposed ?? null;
  if (exposed === null) return null;

  const able = (move: "call" | "catch"): PlayerId | undefined => {
    const people = table.people.filter((id) => {
      const { round } = table.session(id).view();
      return round !== null && mayMake(round, move);
    });
    // The table itself has a button for whoever holds the device.
    if (holder !== null && people.includes(holder)) return undefined;
    return people.find((id) => id === view.seats[view.round?.turn ?? -1]) ?? people[0];
  };
  const caller = able("call");
  const catcher = catchable ? able("catch") : undefined;
  const name = seatNames(view)[exposed] ?? "";
  if (caller === undefined && catcher === undefined) return null;

  return (
    <div className="call-buttons" data-quick>
      {caller !== undefined && (
        <Button variant="danger" onClick={() => void sendMove(table.session(caller), "call")}>
          {name}: {words.call(view.settings.rules)}
        </Button>
      )}
      {catcher !== undefined && (
        <Button variant="danger" onClick={() => void sendMove(table.session(catcher), "catch")}>
          {t("catch", { name })}
        </Button>
      )}
    </div>
  );
}
