import type { ReactNode } from "react";
import { PRACTICE_MESSAGES } from "../../../text/compiled/practice.ts";
import { linkTo } from "../../platform/navigation.ts";
import type { PastRound } from "../../state/history.ts";
import { useText } from "../../state/language.ts";
import { Button } from "../../ui/Button.tsx";
import { shareLink } from "../../ui/share.ts";
import { packChallenge } from "./challenge-link.ts";

interface Props {
  readonly round: Pick<PastRound, "record" | "bots" | "takenBack">;
  /** The seat that the friend gets. */
  readonly seat: number;
  readonly children?: ReactNode;
}

/** It shows only for a person's seat in a round on this device. */
export function ChallengeButton({ round: { record, bots, takenBack = false }, seat, children }: Props): ReactNode {
  const t = useText(PRACTICE_MESSAGES);
  if (bots?.levels[seat] !== null) return null;
  const share = (): void => {
    const url = linkTo(`/practice/challenge/${packChallenge({ record, seat, takenBack, ...bots })}`);
    void shareLink({ url, text: t("challenge.invitation") });
  };
  return (
    <Button icon="people" onClick={share}>
      {children ?? t("challenge.send")}
    </Button>
  );
}
