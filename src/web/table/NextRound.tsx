import { useEffect, useRef, useState, type ReactNode } from "react";
import { isHost, isSeated, nameIn, playerIn } from "../../presenter/people.ts";
import type { TableSession } from "../../table/session.ts";
import type { TableView } from "../../table/view.ts";
import { TABLE_MESSAGES } from "../../text/compiled/table.ts";
import { WORDS } from "../../text/words.ts";
import { useText } from "../app/language.ts";
import { Button } from "../ui/Button.tsx";
import { toast } from "../ui/toast.ts";
import { useTimeLeft } from "./Clock.tsx";

interface Props {
  readonly session: TableSession;
  readonly table: TableView;
}

/** The host deals; a guest says that they are ready. */
export function NextRound({ session, table }: Props): ReactNode {
  const t = useText(TABLE_MESSAGES);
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

  async function goOn(): Promise<void> {
    if (sending || ready) return;
    setSending(true);
    const outcome = await session.send({ type: hosts ? "start" : "ready" });
    setSending(false);
    if (!outcome.ok && outcome.code !== "round-in-progress") toast(words.refusal(outcome.code), { problem: true });
  }

  return (
    <>
      {(hosts || isSeated(table)) && (
        <Button
          ref={button}
          className="next-button"
          variant="primary"
          size="large"
          icon={ready ? "check" : undefined}
          aria-disabled={ready}
          onClick={() => void goOn()}
        >
          {t(ready ? "ready" : table.champions.length > 0 ? "rematch" : "nextRound")}
        </Button>
      )}
      {(table.dealsAt !== null || ready) && (
        <p className="soft">
          {table.dealsAt === null ? t("waitsForHost", { name: host }) : t("dealsIn", { count: seconds })}
        </p>
      )}
    </>
  );
}
