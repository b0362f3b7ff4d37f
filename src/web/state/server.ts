// The server that this page came from, if it came from one.
import { useEffect } from "react";
import { serverInfo, type Answer, type Failure } from "../../client/api.ts";
import { baseOf } from "../../protocol/links.ts";
import type { ServerInfo } from "../../protocol/messages.ts";
import { TABLE_REFUSALS } from "../../table/refusals.ts";
import { DEFAULT_LIMITS, type OpenTables, type TableLimits } from "../../table/settings.ts";
import { ONLINE_MESSAGES } from "../../text/compiled/online.ts";
import { WORDS } from "../../text/words.ts";
import { useText } from "./language.ts";
import { createSignal, useSignal } from "../platform/signal.ts";
import { keepAsking } from "../platform/timers.ts";

export const BASE = baseOf(location.href) ?? location.origin;

const RETRY_MS = 4000;

const lastAnswer = createSignal<Answer<ServerInfo> | null>(null);

function takeAnswer(answer: Answer<ServerInfo>): number | null {
  lastAnswer.set(answer);
  return answer.ok || answer.code === "no-server" ? null : RETRY_MS;
}

/** Null until there is an answer. While the server is out of reach, it keeps asking. */
export function useServer(): Answer<ServerInfo> | null {
  useEffect(() => keepAsking(() => serverInfo(BASE), takeAnswer), []);
  return useSignal(lastAnswer);
}

/** What the page's `useServer` found. */
export function useServerInfo(): ServerInfo | null {
  const answer = useSignal(lastAnswer);
  return answer?.ok ? answer.value : null;
}

export function useOpenTables(): OpenTables {
  return useServerInfo()?.openTables ?? "off";
}

export function useLimits(): TableLimits {
  return useServerInfo()?.limits ?? DEFAULT_LIMITS;
}

/** Puts a failed call into the player's words. */
export function useExplain(): (failure: Pick<Failure, "code">) => string {
  const t = useText(ONLINE_MESSAGES);
  const words = useText(WORDS);
  return ({ code }) => {
    if (code === "unreachable" || code === "no-server") return t("error.unreachable");
    if (code === "wrong-password" || code === "no-such-table") return t(`error.${code}`);
    const refusal = TABLE_REFUSALS.find((known) => known === code);
    return refusal ? words.refusal(refusal) : t("error.other");
  };
}
