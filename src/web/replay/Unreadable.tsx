import type { ReactNode } from "react";
import type { RecordError } from "../../engine/records/record-file.ts";
import { REPLAY_MESSAGES } from "../../text/compiled/replay.ts";
import { useText } from "../app/language.ts";
import { Notice } from "../ui/Page.tsx";

/** Why a file or link didn't open. Only English has the particulars of a record that is wrong inside. */
export function Unreadable({ error }: { readonly error: RecordError }): ReactNode {
  const t = useText(REPLAY_MESSAGES);
  return (
    <Notice problem>
      {t(`problem.${error.problem}`)}
      {error.problem === "not-a-record" && (
        <p className="soft" lang="en">
          {error.message}
        </p>
      )}
    </Notice>
  );
}
