import type { ReactNode } from "react";
import { HOME_MESSAGES } from "../../../text/compiled/home.ts";
import { useText } from "../../state/language.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { useSetup } from "../../state/setup.ts";
import { canDeal, useNewGame } from "../../features/new-game/useNewGame.tsx";
import { useRulesTitle } from "../../features/rules/useRulesTitle.ts";

/** Play; or, while a match is unfinished, Continue and New game. */
export function PlayButtons(): ReactNode {
  const t = useText(HOME_MESSAGES);
  const setup = useSetup();
  const { unfinished, start, question } = useNewGame();
  const savedTitle = useRulesTitle(unfinished?.settings ?? setup.rules);
  const disabled = !canDeal(setup);

  if (unfinished === null) {
    return (
      <div className="home-play">
        <Button variant="primary" size="large" icon="play" disabled={disabled} onClick={start}>
          {t("play")}
        </Button>
      </div>
    );
  }
  // The table's own count runs on through rematches.
  const round = unfinished.players.reduce((sum, { wins }) => sum + wins, 1);
  return (
    <div className="home-play">
      <LinkButton to="/play" variant="primary" size="large" className="home-continue">
        {t("continue")} <small>{t("savedMatch", { rules: savedTitle, round })}</small>
      </LinkButton>
      <Button disabled={disabled} onClick={start}>
        {t("newGame")}
      </Button>
      {question}
    </div>
  );
}
