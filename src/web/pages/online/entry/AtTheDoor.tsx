// What a table's link shows to a device that has no part in the table.
import { useState, type ReactNode } from "react";
import { answerersOf, isDisplaced, isKeptOut } from "../../../../presenter/company.ts";
import type { PlayerView, TableView } from "../../../../table/view.ts";
import { APP_MESSAGES } from "../../../../text/compiled/app.ts";
import { ONLINE_MESSAGES } from "../../../../text/compiled/online.ts";
import { WORDS } from "../../../../text/words.ts";
import { useText } from "../../../state/language.ts";
import { autoFocus } from "../../../ui/autoFocus.ts";
import { Button, LinkButton } from "../../../ui/Button.tsx";
import { TextField } from "../../../ui/TextField.tsx";
import { MORE_ICONS } from "../../../ui/more-icons.ts";
import { NoTablePage } from "../NoTablePage.tsx";
import { JoinForm, useKnock, type DoorProps } from "./JoinForm.tsx";

function Elsewhere(): ReactNode {
  return <LinkButton to="/friends">{useText(ONLINE_MESSAGES)("otherTable")}</LinkButton>;
}

function Locked(props: DoorProps): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const [hadSeat, setHadSeat] = useState(false);
  const { busy, field, knock } = useKnock(props);
  const ask = (): void => knock({ name: field.value, as: "claimant" });
  return (
    <NoTablePage icon={MORE_ICONS.lock} title={t("lock.title")} text={t("lock.text")}>
      {!hadSeat ? (
        <Button onClick={() => setHadSeat(true)}>{t("lock.hadSeat")}</Button>
      ) : (
        <>
          <TextField label={t("lock.name")} ref={autoFocus} {...field} onEnter={ask} />
          <Button variant="primary" aria-disabled={busy} onClick={ask}>
            {t("lock.ask")}
          </Button>
        </>
      )}
      <Elsewhere />
    </NoTablePage>
  );
}

function Displaced(props: DoorProps): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const { busy, field, knock } = useKnock(props);
  return (
    <NoTablePage icon={MORE_ICONS.phone} title={t("displaced.title")} text={field.error ?? t("displaced.text")}>
      <Button variant="primary" aria-disabled={busy} onClick={() => knock({ name: field.value || t("host") })}>
        {t("displaced.takeBack")}
      </Button>
      <Elsewhere />
    </NoTablePage>
  );
}

/** The way in. It follows the table live, so it opens as soon as the host allows. */
export function Door(props: DoorProps): ReactNode {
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
