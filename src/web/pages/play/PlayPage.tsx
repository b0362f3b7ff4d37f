import { lazy, useEffect, type ReactNode } from "react";
import type { TakenBack } from "../../../table/local-save.ts";
import type { TableView } from "../../../table/view.ts";
import { LOCAL_MESSAGES } from "../../../text/compiled/local.ts";
import { afterPaint } from "../../platform/rendering.ts";
import { useText } from "../../state/language.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { LocalGame } from "./LocalGame.tsx";
import { savedMatch } from "../../state/saves.ts";

const loadAfterRound = (): Promise<typeof import("./AfterRound.tsx")> => import("./AfterRound.tsx");
const AfterRound = lazy(loadAfterRound);

/** A phone may have no core to spare, so the review of a move waits until its card has landed. */
const REVIEW_DELAY_MS = 500;

/** If the review fails, the result says so. */
function reviewWhilePlaying(): () => void {
  const review = (): unknown => loadAfterRound().then(({ reviewAhead }) => reviewAhead(savedMatch), console.warn);
  return savedMatch.subscribe(() => setTimeout(review, REVIEW_DELAY_MS));
}

function keepRound(view: TableView, takenBack: TakenBack): void {
  loadAfterRound()
    .then((loaded) => loaded.keepRound(view, takenBack))
    .catch(console.warn);
}

export default function PlayPage(): ReactNode {
  const t = useText(LOCAL_MESSAGES);
  useEffect(reviewWhilePlaying, []);
  const leave = (label: string): ReactNode => (
    <LinkButton to="/" icon="home">
      {label}
    </LinkButton>
  );
  return (
    <LocalGame
      title={t("game")}
      store={savedMatch}
      onRoundEnd={(view, takenBack) => afterPaint(() => keepRound(view, takenBack))}
      exits={leave(t("leave"))}
      resultActions={(view, takenBack) => (
        <AfterRound view={view} takenBack={takenBack}>
          {leave(t("finish"))}
        </AfterRound>
      )}
    />
  );
}
