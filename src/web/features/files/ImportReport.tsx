import { useEffect, useRef, type ReactNode } from "react";
import { EDITOR_MESSAGES } from "../../../text/compiled/editor.ts";
import { address } from "../../platform/navigation.ts";
import { createSignal, useSignal } from "../../platform/signal.ts";
import { useText } from "../../state/language.ts";
import { Button } from "../../ui/Button.tsx";
import { Notice } from "../../ui/Page.tsx";
import "./ImportReport.css";

export interface ReportLine {
  /** "Line 3", and what that line says. */
  readonly where?: string;
  readonly text?: string;
  readonly causes: readonly string[];
}

interface Report {
  readonly refused: boolean;
  readonly headline: string;
  readonly lines: readonly ReportLine[];
  /** Opens the file again without those lines. */
  readonly onLeaveOut?: () => void;
}

/** How the last file opened, until the list of rules is left. */
export const importReport = createSignal<Report | null>(null);

export function ImportReport(): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const report = useSignal(importReport);
  const shown = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (report) shown.current?.scrollIntoView({ block: "nearest" });
  }, [report]);
  useEffect(() => address.subscribe(() => importReport.set(null)), []);

  return (
    <div ref={shown} className="rules-report paper" aria-live="polite">
      {report && (
        <Notice problem={report.refused} icon={report.refused ? "warning" : report.lines.length > 0 ? "info" : "check"}>
          <strong>{report.headline}</strong>
          <ul>
            {report.lines.map(({ where, text, causes }, index) => (
              <li key={index}>
                {where && <span className="soft">{where}</span>} {text && <code>{text}</code>}{" "}
                {causes.map((cause) => (
                  <p key={cause}>{cause}</p>
                ))}
              </li>
            ))}
          </ul>
          {report.onLeaveOut && (
            <Button onClick={report.onLeaveOut}>{t("leaveOut", { count: report.lines.length })}</Button>
          )}
        </Notice>
      )}
    </div>
  );
}
