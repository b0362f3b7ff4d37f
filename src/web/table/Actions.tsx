import type { ReactNode } from "react";
import { hasCall } from "../../engine/rules/rules.ts";
import { isComplete } from "../../presenter/draft.ts";
import { isGiving, mainAction, mayMake } from "../../presenter/turn.ts";
import { TABLE_MESSAGES } from "../../text/compiled/table.ts";
import { FIRST_WORDS } from "../../text/first-words.ts";
import { useText } from "../state/language.ts";
import { preferences, setPreferences, usePreferences } from "../state/preferences.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { useTimeLeft } from "./Clock.tsx";
import type { TableProps } from "./props.ts";
import type { HintControls } from "./useHint.ts";
import type { Controls } from "./controls.ts";
import "./actions.css";

export function switchSort(): void {
  setPreferences({ sort: preferences.get().sort === "suit" ? "rank" : "suit" });
}

interface Props extends Pick<TableProps, "view" | "seats" | "catchableAt"> {
  readonly now: () => number;
  readonly controls: Controls;
  readonly hinting: HintControls | null;
  readonly pointed: string | undefined;
}

function MainButton({ view, controls, pointed }: Props): ReactNode {
  const t = useText(TABLE_MESSAGES);
  const words = useText(FIRST_WORDS);
  const picked = controls.draft?.cards ?? [];
  const { move, allowed, attack } = mainAction(view);
  const usable = picked.length > 0 ? controls.draft?.step !== "choice" && isComplete(view, picked) : allowed;
  const urgency = picked.length > 0 ? "primary" : view.legal.length > 1 ? "plain" : attack ? "danger" : "primary";
  const declines = words.decline(move.type === "pass" ? "pass" : "draw", attack);
  const label = isGiving(view) ? t("give") : picked.length > 0 ? t("playCards", { count: picked.length }) : declines;
  return (
    <Button
      className="main-button"
      size="large"
      variant={usable ? urgency : "plain"}
      aria-disabled={!usable}
      aria-keyshortcuts="D"
      data-pointed={pointed === "main" || undefined}
      onClick={controls.main}
    >
      {label}
    </Button>
  );
}

function CallButton({ view, controls, pointed }: Props): ReactNode {
  const words = useText(FIRST_WORDS);
  const urgent = view.exposed === view.seat;
  const ahead = controls.mayCall || controls.calling;
  return (
    <Button
      className="call-button"
      icon={controls.calling ? "check" : undefined}
      aria-pressed={ahead ? controls.calling : undefined}
      aria-disabled={!urgent && !ahead}
      aria-keyshortcuts="C"
      data-quick
      data-urgent={urgent || undefined}
      data-pointed={pointed === "call" || undefined}
      onClick={controls.call}
    >
      {words.call(view.rules)}
    </Button>
  );
}

function CatchButton({ view, seats, catchableAt, now, controls }: Props): ReactNode {
  const t = useText(TABLE_MESSAGES);
  const early = useTimeLeft(catchableAt ?? null, now) > 0;
  return (
    <Button
      className="catch-button"
      variant="danger"
      aria-label={`${t("catch")} ${seats[view.exposed ?? -1]?.name ?? ""}`}
      aria-disabled={early}
      aria-keyshortcuts="X"
      data-quick
      onClick={controls.catch}
    >
      {t("catch")}
    </Button>
  );
}

function Extras({ hinting }: Props): ReactNode {
  const t = useText(TABLE_MESSAGES);
  const { sort } = usePreferences();
  return (
    <>
      {hinting && (
        <IconButton
          className="hint-button"
          variant="plain"
          icon="hint"
          label={t("hint")}
          aria-busy={hinting.thinking}
          aria-keyshortcuts="H"
          onClick={hinting.ask}
        />
      )}
      <IconButton
        variant="plain"
        icon="sort"
        label={t(sort === "suit" ? "sortByRank" : "sortBySuit")}
        aria-keyshortcuts="S"
        onClick={switchSort}
      />
    </>
  );
}

/** Every button keeps its place, so that a race for the call is won by speed and not by searching. */
export function Actions(props: Props): ReactNode {
  const { view } = props;
  const calls = hasCall(view.rules);
  const canCatch = mayMake(view, "catch");
  return (
    <div className="actions" data-has-call={calls || undefined}>
      <MainButton {...props} />
      {calls && <CallButton {...props} />}
      <div className="extras">{canCatch ? <CatchButton {...props} /> : <Extras {...props} />}</div>
    </div>
  );
}
