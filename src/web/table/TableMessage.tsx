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
  /** Keeps it for as long as this `turnKey` holds, instead of for the time it takes to read. */
  readonly during?: string;
}

const LEAST_MS = 3500;
const MS_PER_LETTER = 60;
const EXTRA_MS = 4000;

/** A message is for one seat's eyes, and never hides that the seat's turn has come. */
function hasLapsed({ during }: TableMessage, then: View, now: View): boolean {
  if (during !== undefined) return during !== turnKey(now);
  return then.seat !== now.seat || (isMyTurn(now) && now.moves > then.moves);
}

export function useTableMessage(view: View): readonly [TableMessage | null, (message: TableMessage | null) => void] {
  const [told, setTold] = useState<{ message: TableMessage; view: View } | null>(null);
  useEffect(() => {
    if (told === null || told.message.during !== undefined) return undefined;
    const letters = told.message.text.length + (told.message.more?.length ?? 0);
    const ms = LEAST_MS + letters * MS_PER_LETTER + (told.message.action || told.message.cards ? EXTRA_MS : 0);
    const timer = setTimeout(() => setTold(null), ms);
    return () => clearTimeout(timer);
  }, [told]);
  const shown = told === null || hasLapsed(told.message, told.view, view) ? null : told.message;
  return [shown, (message) => setTold(message && { message, view })];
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
