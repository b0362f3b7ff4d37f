import { useId, type ReactNode } from "react";
import type { View } from "../../engine/view.ts";
import type { Showing } from "../../presenter/events.ts";
import { APP_MESSAGES } from "../../text/compiled/app.ts";
import { TABLE_MESSAGES } from "../../text/compiled/table.ts";
import { WORDS } from "../../text/words.ts";
import { CardText } from "../cards/CardText.tsx";
import { useText } from "../state/language.ts";
import { IconButton } from "../ui/Button.tsx";
import { Name } from "../ui/Name.tsx";
import CardRow from "./CardRow.tsx";
import "./shown-hands.css";

interface Props {
  readonly view: View;
  readonly names: readonly string[];
  readonly showing: Showing;
  readonly onClose: () => void;
}

/** The hands that a card has laid open, and whose card that was. */
export default function ShownHands({ view, names, showing: { by, hands }, onClose }: Props): ReactNode {
  const t = useText(TABLE_MESSAGES);
  const app = useText(APP_MESSAGES);
  const words = useText(WORDS);
  const titleId = useId();
  const cause = { name: names[by.seat] ?? "", card: words.card(by.card) };
  return (
    <section className="shown-hands paper" aria-labelledby={titleId}>
      <b id={titleId}>
        <CardText text={t(by.seat === view.seat ? "shownHands.you" : "shownHands", cause)} />
      </b>
      <ul tabIndex={0}>
        {hands.map(({ seat, cards }) => (
          <li key={seat}>
            <Name name={names[seat] ?? ""} names={names} />
            <CardRow cards={cards} />
          </li>
        ))}
      </ul>
      <IconButton icon="close" label={app("close")} onClick={onClose} />
    </section>
  );
}
