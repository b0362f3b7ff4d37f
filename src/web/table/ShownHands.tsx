import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import type { View } from "../../engine/view.ts";
import { handsShownAt } from "../../presenter/events.ts";
import { APP_MESSAGES } from "../../text/compiled/app.ts";
import { TABLE_MESSAGES } from "../../text/compiled/table.ts";
import { useText } from "../state/language.ts";
import { IconButton } from "../ui/Button.tsx";
import { Name } from "../ui/Name.tsx";
import CardRow from "./CardRow.tsx";
import "./shown-hands.css";

const LEAST_MS = 5000;
const MS_PER_CARD = 700;

interface Props {
  readonly view: View;
  readonly names: readonly string[];
  /** Where in the history they were shown. */
  readonly at: number;
  readonly onClose: () => void;
}

/** The hands that a card has laid open. They go once there has been time to read them, unless someone takes hold. */
export default function ShownHands({ view, names, at, onClose }: Props): ReactNode {
  const t = useText(TABLE_MESSAGES);
  const app = useText(APP_MESSAGES);
  const [held, setHeld] = useState(false);
  const hands = handsShownAt(view.history, at).filter(({ seat }) => seat !== view.seat);
  const ms = hands.reduce((sum, { cards }) => sum + cards.length * MS_PER_CARD, LEAST_MS);
  const close = useEffectEvent(onClose);
  useEffect(() => {
    const timer = held ? undefined : setTimeout(() => close(), ms);
    return () => clearTimeout(timer);
  }, [held, ms]);

  return (
    <section
      className="shown-hands paper"
      aria-label={t("shownHands")}
      data-covers
      onPointerDown={() => setHeld(true)}
      onFocus={() => setHeld(true)}
    >
      <ul tabIndex={0} data-several={hands.length > 1 || undefined}>
        {hands.map(({ seat, cards }) => (
          <li key={seat}>
            <Name name={names[seat] ?? ""} names={names} />
            <CardRow cards={cards} rules={view.rules} />
          </li>
        ))}
      </ul>
      <IconButton icon="close" label={app("close")} onClick={onClose} />
      {!held && <i style={{ animationDuration: `${ms}ms` }} />}
    </section>
  );
}
