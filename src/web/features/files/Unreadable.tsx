import type { ReactNode } from "react";
import type { RecordError } from "../../../engine/records/record-file.ts";
import { PROBLEM_WORDS } from "../../../text/problem-words.ts";
import { useText } from "../../state/language.ts";
import { Notice } from "../../ui/Page.tsx";

/** Why a file or link didn't open. */
export function Unreadable({ error }: { readonly error: RecordError }): ReactNode {
  const [headline, ...particulars] = useText(PROBLEM_WORDS).record(error);
  return (
    <Notice problem>
      {headline}
      {particulars.length > 0 && <p className="soft">{particulars.join(" ")}</p>}
    </Notice>
  );
}
