import type { ReactNode } from "react";
import type { Rules } from "../../engine/rules/rules.ts";
import { CardFace } from "../cards/CardFace.tsx";
import type { Notice } from "./useNotice.ts";
import "./talk.css";

interface Props {
  readonly notice: Notice | null;
  readonly rules: Rules;
  /** A notice may hide the prompt, so it shows the clock too. */
  readonly clock: ReactNode;
  readonly onDismiss: () => void;
}

/** The region is always there, so that a screen reader notices what comes into it. */
export function NoticeView({ notice, rules, clock, onDismiss }: Props): ReactNode {
  return (
    <div className="table-notices" role="status">
      {notice && (
        <div key={notice.text} className="table-notice paper" onClick={onDismiss}>
          {notice.card && <CardFace card={notice.card} rules={rules} />}
          <p>
            <b>{notice.text}</b> {notice.more && <small>{notice.more}</small>}
          </p>
          {clock && <span aria-hidden="true">{clock}</span>}
        </div>
      )}
    </div>
  );
}
