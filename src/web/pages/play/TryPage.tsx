import { useState, type ReactNode } from "react";
import { LOCAL_MESSAGES } from "../../../text/compiled/local.ts";
import { useText } from "../../state/language.ts";
import { goBack, type PageProps } from "../../platform/navigation.ts";
import { autoFocus } from "../../ui/autoFocus.ts";
import { Button } from "../../ui/Button.tsx";
import { LocalGame } from "./LocalGame.tsx";
import { SetDealGame } from "./SetDealGame.tsx";
import { savedTrial } from "../../state/trial.ts";

function Trial(): ReactNode {
  const t = useText(LOCAL_MESSAGES);
  const [attempt, setAttempt] = useState(0);
  const tryAgain = (): void => {
    const saved = savedTrial.get();
    if (saved?.opening) savedTrial.set({ ...saved, table: saved.opening });
    setAttempt(attempt + 1);
  };
  const back = (
    <Button icon="back" onClick={() => goBack("/history")}>
      {t("backToReplay")}
    </Button>
  );
  return (
    <LocalGame
      key={attempt}
      title={t("trial")}
      store={savedTrial}
      exits={
        <>
          <Button icon="again" onClick={tryAgain}>
            {t("tryAgain")}
          </Button>
          {back}
        </>
      }
      wayOn={
        <Button className="next-button" variant="primary" size="large" icon="again" ref={autoFocus} onClick={tryAgain}>
          {t("tryAgain")}
        </Button>
      }
      resultActions={() => back}
    />
  );
}

export default function TryPage({ params: { id } }: PageProps): ReactNode {
  return id ? <SetDealGame id={id} /> : <Trial />;
}
