// What a table's link shows to a device that has no part in the table.
import { useState, type ReactNode } from "react";
import { joinTable } from "../../../../client/api.ts";
import { answerersOf, isDisplaced, isKeptOut } from "../../../../presenter/company.ts";
import { cleanText } from "../../../../table/names.ts";
import type { PlayerView, TableView } from "../../../../table/view.ts";
import { APP_MESSAGES } from "../../../../text/compiled/app.ts";
import { ONLINE_MESSAGES } from "../../../../text/compiled/online.ts";
import { WORDS } from "../../../../text/words.ts";
import { rememberTable } from "../../../state/known-tables.ts";
import { useText } from "../../../state/language.ts";
import { preferences } from "../../../state/preferences.ts";
import { BASE, useExplain } from "../../../state/server.ts";
import { autoFocus } from "../../../ui/autoFocus.ts";
import { Button, LinkButton } from "../../../ui/Button.tsx";
import { TextField } from "../../../ui/TextField.tsx";
import { MORE_ICONS } from "../../../ui/more-icons.ts";
import { useNameCheck } from "../NameField.tsx";
import { NoTablePage } from "../NoTablePage.tsx";
import { JoinForm, type JoinFormProps } from "./JoinForm.tsx";
import { useAttempt } from "./useAttempt.ts";

function Elsewhere(): ReactNode {
  return <LinkButton to="/friends">{useText(ONLINE_MESSAGES)("otherTable")}</LinkButton>;
}

/** Asks to be let in, with the token that this device had before if there is one. */
function useKnock({ table, formerToken, onJoined }: JoinFormProps): ReturnType<typeof useAttempt> & {
  readonly knock: (name: string, as?: "claimant") => void;
} {
  const t = useText(ONLINE_MESSAGES);
  const explain = useExplain();
  const checkName = useNameCheck();
  const attempt = useAttempt();
  const knock = (name: string, as?: "claimant"): void =>
    attempt.run(async () => {
      const problem = checkName(name);
      if (problem !== null) return problem;
      const answer = await joinTable(BASE, table, cleanText(name), formerToken, undefined, as);
      if (!answer.ok) return answer.code === "no-such-player" ? t("lock.noSuchName") : explain(answer);
      rememberTable(answer.value);
      onJoined();
      return null;
    });
  return { ...attempt, knock };
}

function Locked(props: JoinFormProps): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const [name, setName] = useState<string | null>(null);
  const { busy, error, clearError, knock } = useKnock(props);
  const ask = (): void => knock(name ?? "", "claimant");
  return (
    <NoTablePage icon={MORE_ICONS.lock} title={t("lock.title")} text={t("lock.text")}>
      {name === null ? (
        <Button onClick={() => setName(preferences.get().name)}>{t("lock.hadSeat")}</Button>
      ) : (
        <>
          <TextField
            label={t("lock.name")}
            ref={autoFocus}
            value={name}
            error={error}
            onChange={setName}
            onInput={clearError}
            onEnter={ask}
          />
          <Button variant="primary" aria-disabled={busy} onClick={ask}>
            {t("lock.ask")}
          </Button>
        </>
      )}
      <Elsewhere />
    </NoTablePage>
  );
}

function Displaced(props: JoinFormProps): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const { busy, error, knock } = useKnock(props);
  return (
    <NoTablePage icon={MORE_ICONS.phone} title={t("displaced.title")} text={error ?? t("displaced.text")}>
      <Button variant="primary" aria-disabled={busy} onClick={() => knock(preferences.get().name || t("host"))}>
        {t("displaced.takeBack")}
      </Button>
      <Elsewhere />
    </NoTablePage>
  );
}

/** The way in. It follows the table live, so it opens as soon as the host allows. */
export function Door(props: JoinFormProps): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const words = useText(WORDS);
  const [rejoining, setRejoining] = useState(false);
  const { view, formerToken } = props;
  if (formerToken !== undefined && isDisplaced(view, formerToken)) return <Displaced {...props} />;
  const keptOut = formerToken !== undefined && isKeptOut(view, formerToken);
  if (formerToken === undefined || (rejoining && !keptOut))
    return view.locked ? <Locked {...props} /> : <JoinForm {...props} />;
  return (
    <NoTablePage
      icon={MORE_ICONS.leave}
      title={t("removed.title")}
      text={keptOut ? words.refusal("kept-out") : t("removed.text")}
    >
      {!keptOut && (
        <Button variant="primary" onClick={() => setRejoining(true)}>
          {t("joinAgain")}
        </Button>
      )}
      <Elsewhere />
    </NoTablePage>
  );
}

/** Whom this person's request for a seat is waiting for. */
export function useClaimWait(view: TableView, me: PlayerView): string {
  const t = useText(ONLINE_MESSAGES);
  const [answerer] = answerersOf(view, me.id);
  if (!answerer) return t(me.outside && view.locked ? "claim.locked" : "claim.nobody");
  return answerer.id === me.claims ? t("claim.holder") : t("claim.waiting", { name: answerer.name });
}

interface WaitingProps {
  readonly view: TableView;
  readonly me: PlayerView;
  readonly onCancel: () => void;
}

export function WaitingForSeat({ view, me, onCancel }: WaitingProps): ReactNode {
  return (
    <NoTablePage icon="clock" title={useText(ONLINE_MESSAGES)("claim.asked")} text={useClaimWait(view, me)}>
      <Button onClick={onCancel}>{useText(APP_MESSAGES)("cancel")}</Button>
    </NoTablePage>
  );
}
