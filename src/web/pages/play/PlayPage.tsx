import { lazy, useEffect, type ReactNode } from "react";
import { LOCAL_MESSAGES } from "../../../text/compiled/local.ts";
import { afterPaint } from "../../platform/rendering.ts";
import { useText } from "../../state/language.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { LocalGame } from "./LocalGame.tsx";
import { savedMatch } from "../../state/saves.ts";

const loadAfterRound = (): Promise<typeof import("./AfterRound.tsx")> => import("./AfterRound.tsx");
const AfterRound = lazy(loadAfterRound);

/** It starts with the first move, and keeps off the frame that shows each. If it fails, the result says so. */
function reviewWhilePlaying(): () => void {
  const review = (): unknown => loadAfterRound().then(({ reviewAhead }) => reviewAhead(savedMatch), console.warn);
  return savedMatch.subscribe(() => afterPaint(review));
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
      onRoundEnd={(view, takenBack) =>
        void loadAfterRound()
          .then(({ keepRound }) => keepRound(view, takenBack))
          .catch(console.warn)
      }
      exits={leave(t("leave"))}
      resultActions={(view, takenBack) => (
        <AfterRound view={view} takenBack={takenBack}>
          {leave(t("finish"))}
        </AfterRound>
      )}
    />
  );
}
