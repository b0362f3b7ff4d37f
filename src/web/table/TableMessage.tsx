import { lazy, Suspense, useEffect, useState, type ReactNode } from "react";
import type { Card } from "../../engine/cards.ts";
import type { View } from "../../engine/view.ts";
import { turnKey } from "../../presenter/events.ts";
import type { Rules } from "../../engine/rules/rules.ts";
import { isMyTurn } from "../../presenter/turn.ts";
import { CardFace } from "../cards/CardFace.tsx";
import "./talk.css";

const CardRow = lazy(() => import("./CardRow.tsx"));

/** Something the table tells the player: why not, what a card does, a hint. */
export interface TableMessage {
  readonly text: string;
  readonly more?: string;
  /** The card it is about. */
  readonly card?: Card;
  /** Someone's hand, to show under the text. */
  readonly cards?: readonly Card[];
  /** A button to go with it. */
  readonly action?: ReactNode;
  /** A message goes with the next event, unless it stays true for as long as it takes to read, or for a whole turn. */
  readonly holds?: "whileRead" | { readonly turn: string };
  /** How many ms the message stays true at most. */
  readonly mostMs?: number;
  /** The seat that it describes. Its text follows the game. */
  readonly seat?: number;
}

const LEAST_MS = 3500;
const MS_PER_LETTER = 60;
const EXTRA_MS = 4000;

/** A message is for one seat's eyes, and never hides that the seat's turn has come. */
function hasLapsed({ holds }: TableMessage, then: View, now: View): boolean {
  if (typeof holds === "object") return holds.turn !== turnKey(now);
  if (holds === undefined) return turnKey(then) !== turnKey(now) || then.history.length !== now.history.length;
  return then.seat !== now.seat || (isMyTurn(now) && now.moves > then.moves);
}

export function useTableMessage(view: View): readonly [TableMessage | null, (message: TableMessage | null) => void] {
  const [message, tell] = useState<TableMessage | null>(null);
  // A refusal may come from a server after the game has moved on, so a message belongs to the view that first shows it.
  const [first, setFirst] = useState({ message, view });
  const lapsed = message !== null && first.message === message && hasLapsed(message, first.view, view);
  if (first.message !== message) setFirst({ message, view });
  else if (lapsed) tell(null);

  useEffect(() => {
    if (message === null || typeof message.holds === "object") return undefined;
    const letters = message.text.length + (message.more?.length ?? 0);
    const ms = LEAST_MS + letters * MS_PER_LETTER + (message.action || message.cards ? EXTRA_MS : 0);
    const timer = setTimeout(() => tell(null), Math.min(ms, message.mostMs ?? ms));
    return () => clearTimeout(timer);
  }, [message]);
  return [lapsed ? null : message, tell];
}

interface Props {
  readonly message: TableMessage | null;
  readonly rules: Rules;
  /** A message may hide the prompt, so it shows the clock too. */
  readonly clock: ReactNode;
  readonly onDismiss: () => void;
}

/** The region is always there, so that a screen reader notices what comes into it. */
export function TableMessageView({ message, rules, clock, onDismiss }: Props): ReactNode {
  return (
    <div className="table-messages" role="status">
      {message && (
        <div key={message.text} className="table-message paper" data-covers onClick={onDismiss}>
          {message.card && <CardFace card={message.card} rules={rules} />}
          <p>
            <b>{message.text}</b> {message.more && <small>{message.more}</small>}
            <Suspense>{message.cards && <CardRow cards={message.cards} rules={rules} />}</Suspense>
            {message.action}
          </p>
          {clock && <span aria-hidden="true">{clock}</span>}
        </div>
      )}
    </div>
  );
}
