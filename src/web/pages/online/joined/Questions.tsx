// The sheets that ask before something is done that can't be undone.
import { useEffect, type ReactNode } from "react";
import { nameIn } from "../../../../presenter/people.ts";
import { claimantsToAnswer, isInPlay } from "../../../../presenter/company.ts";
import type { Request } from "../../../../table/commands.ts";
import type { PlayerId } from "../../../../table/state.ts";
import { ONLINE_MESSAGES } from "../../../../text/compiled/online.ts";
import { useText } from "../../../state/language.ts";
import { navigate } from "../../../platform/navigation.ts";
import { Button } from "../../../ui/Button.tsx";
import { Confirm, Dialog } from "../../../ui/Dialog.tsx";
import { forgetTable } from "../../../state/known-tables.ts";
import { rememberLeft } from "../../../state/visits.ts";
import { useJoinedTable } from "./context.ts";

/** Closes the top sheet once what it is about is no longer so. */
export function useCloseUnless(applies: boolean): void {
  const { close } = useJoinedTable();
  useEffect(() => {
    if (!applies) close();
  }, [applies, close]);
}

/** The sheet goes at once: left open, its Cancel would promise to stop what is already on its way. */
function useFinalAsk(): (request: Request) => Promise<boolean> {
  const { ask, closeAll } = useJoinedTable();
  return (request) => {
    closeAll();
    return ask(request);
  };
}

export function Leave(): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const { table, view, me, close } = useJoinedTable();
  const answer = useFinalAsk();
  const leave = async (): Promise<void> => {
    if (!(await answer({ type: "leave" }))) return;
    navigate("/friends", { replace: true });
    forgetTable(table);
    rememberLeft(table);
  };
  return (
    <Confirm danger title={t("leave.title")} action={t("leave.action")} onConfirm={() => void leave()} onClose={close}>
      {t(isInPlay(view, me.id) ? "leave.playing" : "leave.text")}
    </Confirm>
  );
}

export function CallOff(): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const { view, isHost, close } = useJoinedTable();
  const answer = useFinalAsk();
  useCloseUnless(isHost && view.status === "playing");
  const callOff = (): void => void answer({ type: "call-off", round: view.roundNumber });
  return (
    <Confirm danger title={t("callOff.title")} action={t("callOff.action")} onConfirm={callOff} onClose={close}>
      {t("callOff.text")}
    </Confirm>
  );
}

/** The answer is for the seat that the sheet was opened on, whatever is asked for by then. */
export function AnswerClaim({ player, seat }: { readonly player: PlayerId; readonly seat: PlayerId }): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const { view, me, close } = useJoinedTable();
  const answer = useFinalAsk();
  useCloseUnless(claimantsToAnswer(view).some(({ id, claims }) => id === player && claims === seat));
  const whose = seat === me.id ? "own" : "other";
  const name = nameIn(view, seat);
  const say = (grant: boolean) => () => void answer({ type: "answer-claim", player, seat, grant });
  const footer = (
    <>
      <Button variant={whose === "own" ? "primary" : "plain"} onClick={say(false)}>
        {t("claim.refuse")}
      </Button>
      <Button variant={whose === "own" ? "plain" : "primary"} onClick={say(true)}>
        {t("claim.grant")}
      </Button>
    </>
  );
  return (
    <Dialog title={t(`claim.${whose}.title`, { name })} footer={footer} onClose={close}>
      {t(`claim.${whose}.text`, { name })}
    </Dialog>
  );
}
