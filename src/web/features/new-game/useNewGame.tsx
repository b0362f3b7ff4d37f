import { useMemo, useState, type ReactNode } from "react";
import { mostPlayers } from "../../../engine/rules/rules.ts";
import { resolveRules } from "../../../engine/rules/resolve.ts";
import { cleanTextUpTo, visiblePart } from "../../../table/names.ts";
import { DEFAULT_LIMITS } from "../../../table/settings.ts";
import type { TableView } from "../../../table/view.ts";
import { HOME_MESSAGES, type HomeText } from "../../../text/compiled/home.ts";
import { useLanguage, useText } from "../../state/language.ts";
import { navigate } from "../../platform/navigation.ts";
import { preferences } from "../../state/preferences.ts";
import { useSignal } from "../../platform/signal.ts";
import { peek, savedMatch } from "../../state/saves.ts";
import { startMatch } from "../../state/start.ts";
import { Confirm } from "../../ui/Dialog.tsx";
import { playersIn, settingsOf, setupNow, type ChosenSetup } from "../../state/setup.ts";

export function canDeal(setup: ChosenSetup): boolean {
  return mostPlayers(resolveRules(setup.rules.ruleSet), playersIn(setup)) === playersIn(setup);
}

/** Whether it dealt. If not, it says why. */
function deal(t: HomeText, setup: ChosenSetup): boolean {
  const { guests, bots, level } = setup;
  const people = [preferences.get(), ...guests].map(({ name, avatar, helper }, index) => {
    const typed = cleanTextUpTo(name, DEFAULT_LIMITS.nameLength) ?? "";
    const usual = guests.length === 0 ? t("player") : t("numberedPlayer", { number: index + 1 });
    return { name: visiblePart(typed) === "" ? usual : typed, avatar, helper };
  });
  try {
    startMatch({ people, bots: Array.from({ length: bots }, () => level), settings: settingsOf(setup) });
    return true;
  } catch (error) {
    void import("./explain-refusal.ts").then(({ explainRefusal }) => explainRefusal(error, setup.rules.ruleSet));
    return false;
  }
}

interface NewGame {
  /** The match that a new one would end. */
  readonly unfinished: TableView | null;
  /** Deals by the first screen's choices as they are when it is called, after asking if that ends a match. */
  readonly start: () => void;
  /** The dialog that asks. */
  readonly question: ReactNode;
}

export function useNewGame(): NewGame {
  const t = useText(HOME_MESSAGES);
  const language = useLanguage();
  const table = useSignal(savedMatch)?.table;
  const saved = useMemo(() => (table === undefined ? null : peek(table)), [table]);
  const [stage, setStage] = useState<"idle" | "asking" | "dealt">("idle");
  // The table takes a moment to load, and in the meantime the match just dealt shouldn't show as unfinished.
  const unfinished = stage === "dealt" || saved?.champions.length !== 0 ? null : saved;

  function start(): void {
    const setup = setupNow(language);
    // The first screen explains why not.
    if (!canDeal(setup)) navigate("/");
    else if (unfinished) setStage("asking");
    else if (deal(t, setup)) setStage("dealt");
  }

  const question = (
    <Confirm
      open={stage === "asking"}
      title={t("replaceTitle")}
      action={t("deal")}
      onConfirm={() => deal(t, setupNow(language))}
      onClose={() => setStage("idle")}
    >
      {t("replaceHelp")}
    </Confirm>
  );
  return { unfinished, start, question };
}
