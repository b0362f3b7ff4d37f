import { useEffect, useRef, useState, type ReactNode } from "react";
import { isHost, isSeated, nameIn, playerIn } from "../../presenter/people.ts";
import type { TableSession } from "../../table/session.ts";
import type { TableView } from "../../table/view.ts";
import { SCORES_MESSAGES } from "../../text/compiled/scores.ts";
import { WORDS } from "../../text/words.ts";
import { useText } from "../state/language.ts";
import { Button } from "../ui/Button.tsx";
import { toast } from "../platform/toast.ts";
import { useTimeLeft } from "./Clock.tsx";

interface Props {
  readonly session: TableSession;
  readonly table: TableView;
}

/** The host deals; a guest says that they are ready, and may take that back. */
export function NextRound({ session, table }: Props): ReactNode {
  const t = useText(SCORES_MESSAGES);
  const words = useText(WORDS);
  const button = useRef<HTMLButtonElement>(null);
  const [sending, setSending] = useState(false);
  const seconds = Math.ceil(useTimeLeft(table.dealsAt, session.now) / 1000);
  useEffect(() => {
    // Someone who is writing in the chat keeps the focus.
    if (!document.activeElement?.matches("input, textarea")) button.current?.focus({ preventScroll: true });
  }, []);

  const hosts = isHost(table);
  const ready = !hosts && playerIn(table, table.me)?.ready === true;
  const host = nameIn(table, table.host);
  const waitsForHost =
    table.editing && !hosts ? t("hostEdits", { name: host }) : ready && t("waitsForHost", { name: host });
  const wait = table.dealsAt === null ? waitsForHost : t("dealsIn", { count: seconds });

  async function goOn(): Promise<void> {
    if (sending) return;
    setSending(true);
    const outcome = await session.send({ type: hosts ? "start" : ready ? "unready" : "ready" });
    setSending(false);
    if (!outcome.ok && outcome.code !== "round-in-progress") toast(words.refusal(outcome.code), { problem: true });
  }

  return (
    <>
      {(hosts || isSeated(table)) && (
        <Button
          ref={button}
          className="next-button"
          variant={ready ? "plain" : "primary"}
          size="large"
          onClick={() => void goOn()}
        >
          {t(ready ? "notReady" : table.champions.length > 0 ? "rematch" : "nextRound")}
        </Button>
      )}
      {wait && <p className="soft">{wait}</p>}
    </>
  );
}
