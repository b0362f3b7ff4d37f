import { NOTICE_MESSAGES } from "../../text/compiled/notice.ts";
import { storageProblems } from "../platform/storage.ts";
import { toast } from "../platform/toast.ts";
import { textNow } from "../state/language.ts";
import { download } from "../ui/share.ts";

export async function tellStorageProblems(): Promise<void> {
  const t = await textNow(NOTICE_MESSAGES);
  const problems = storageProblems.get();
  if (problems.length > 0) storageProblems.set([]);
  for (const problem of problems) {
    if (problem.type !== "damaged") {
      toast(t(problem.type), { problem: true });
      continue;
    }
    const action = {
      label: t("download"),
      run: () => download(`onecard-${problem.key}.txt`, problem.text, "text/plain"),
    };
    toast(t(problem.key === "game" ? "damagedGame" : "damaged"), { problem: true, action });
  }
}
