import { useState, type ReactNode } from "react";
import type { RoundRecord } from "../../../engine/records/record.ts";
import { PROBLEMS_MESSAGES } from "../../../text/compiled/problems.ts";
import { PROBLEM_WORDS } from "../../../text/problem-words.ts";
import { useText } from "../../state/language.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";

/** What is amiss with a record from a file or a link, told once as it opens. */
export function RecordNotices({ record }: { readonly record: RoundRecord }): ReactNode {
  const t = useText(PROBLEMS_MESSAGES);
  const words = useText(PROBLEM_WORDS);
  const [notices, setNotices] = useState(() => words.notices(record));
  const close = (): void => setNotices([]);
  const footer = (
    <Button variant="primary" data-autofocus onClick={close}>
      {t("notice.watch")}
    </Button>
  );
  return (
    <Dialog open={notices.length > 0} title={t("notice.title")} footer={footer} onClose={close}>
      <p>{notices.join(" ")}</p>
    </Dialog>
  );
}
