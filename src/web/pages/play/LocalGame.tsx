import { lazy, Suspense, useEffect, useMemo, useState, type ReactNode } from "react";
import { isHouseRule } from "../../../engine/rules/rules.ts";
import { namesOf, playerIn } from "../../../presenter/people.ts";
import type { TakenBack } from "../../../table/local-save.ts";
import type { LocalTable } from "../../../table/local.ts";
import type { TableSession } from "../../../table/session.ts";
import type { PlayerId } from "../../../table/state.ts";
import type { TableView } from "../../../table/view.ts";
import { APP_MESSAGES } from "../../../text/compiled/app.ts";
import { HOME_MESSAGES } from "../../../text/compiled/home.ts";
import { LOCAL_MESSAGES } from "../../../text/compiled/local.ts";
import { useText } from "../../state/language.ts";
import { navigate } from "../../platform/navigation.ts";
import { usePreferences } from "../../state/preferences.ts";
import { useSignal } from "../../platform/signal.ts";
import { useTitle } from "../../ui/useTitle.ts";
import type { RefusedMove } from "../../table/props.ts";
import { SessionTable } from "../../table/SessionTable.tsx";
import { Button, IconButton, LinkButton } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { askForHint, loadBots } from "../../state/bots.ts";
import type { GameStore } from "../../state/saves.ts";
import { useHolder } from "./useHolder.ts";
import { useSavedTable } from "./useSavedTable.ts";

const CallButtons = lazy(() => import("./CallButtons.tsx"));
const Curtain = lazy(async () => ({ default: (await import("./Curtain.tsx")).Curtain }));
const HandOver = lazy(async () => ({ default: (await import("./Curtain.tsx")).HandOver }));
const GameMenu = lazy(() => import("./GameMenu.tsx"));
const MendDialog = lazy(() => import("../../features/mend/MendDialog.tsx"));
const TakeBackDialog = lazy(() => import("./TakeBackDialog.tsx"));

interface LocalGameProps {
  readonly title: string;
  readonly store: GameStore;
  readonly onRoundEnd?: (view: TableView, takenBack: TakenBack) => void;
  /** The ways out that the menu offers. */
  readonly exits: ReactNode;
  readonly resultActions: (view: TableView, takenBack: TakenBack) => ReactNode;
  /** The result's main button, if that is not the next deal. */
  readonly wayOn?: ReactNode;
  /** Others play this deal too: no hints, taking back or mending, and the bots play for these totals. */
  readonly contest?: { readonly totals: readonly number[] };
}

/** Between rounds a shared device is nobody's: it names the winner, shows no hand, and lets anyone deal. */
function dealerSession(table: LocalTable): TableSession {
  const watcher = table.session(null);
  const views = new WeakMap<TableView, TableView>();
  return {
    ...table.session(),
    view() {
      const shared = watcher.view();
      const view = views.get(shared) ?? { ...shared, me: shared.host };
      views.set(shared, view);
      return view;
    },
  };
}

/** A dialog that pauses the game. */
type Sheet = { readonly type: "menu" | "takeBack" } | ({ readonly type: "mend" } & RefusedMove);

interface PlayingProps extends LocalGameProps {
  readonly table: LocalTable;
  readonly sheet: Sheet | null;
  readonly open: (sheet: Sheet | null) => void;
  readonly onReading: (reading: boolean) => void;
}

function Playing({
  table,
  store,
  exits,
  resultActions,
  wayOn,
  contest,
  sheet,
  open,
  onReading,
}: PlayingProps): ReactNode {
  const t = useText(LOCAL_MESSAGES);
  const home = useText(HOME_MESSAGES);
  const { view, holder, awaited, looking, takeDevice, hideCards } = useHolder(table);
  const { helper } = usePreferences();
  const saved = useSignal(store);
  const usesHelper = (id: PlayerId): boolean => (id === view.host ? helper : saved?.helpers.includes(id) === true);
  const shared = table.people.length > 1;
  const dealer = useMemo(() => dealerSession(table), [table]);
  const session = view.status === "over" && shared ? dealer : table.session(holder);
  const next = awaited === null ? undefined : playerIn(view, awaited);
  const callButtons = shared && <CallButtons table={table} view={view} holder={holder} />;
  const openMenu = (): void => open({ type: "menu" });
  const close = (): void => open(null);

  const isTrial = Boolean(store.get()?.opening);
  const mover = contest ? null : table.seatToTakeBack;
  function takeBack(): void {
    table.takeBack();
    hideCards();
    close();
  }
  function askToTakeBack(): void {
    if (mover === null) return;
    // Alone, the question is only about the statistics, which a trial or a marked round no longer touches.
    if (!shared && (table.takenBack === "round" || isTrial)) takeBack();
    else open({ type: "takeBack" });
  }
  const offerMend = (refused: RefusedMove): ReactNode =>
    !isTrial &&
    !contest &&
    isHouseRule(refused.code) && (
      <Button icon="edit" onClick={() => open({ type: "mend", ...refused })}>
        {home("mend")}
      </Button>
    );
  const pending = table.nextRules;
  const notes = [
    pending && t("rulesPending"),
    table.takenBack && t(table.takenBack === "round" ? "takenBack" : "takenBackEarlier"),
  ];
  const note = notes.filter(Boolean).join(" · ") || undefined;

  const canHide = shared && holder !== null && view.status === "playing";
  const tool = shared ? (
    <IconButton icon="hide" label={t("hideCards")} aria-keyshortcuts="V" disabled={!canHide} onClick={hideCards} />
  ) : (
    <IconButton
      icon="undo"
      label={t("takeBack")}
      aria-keyshortcuts="U"
      disabled={mover === null}
      onClick={askToTakeBack}
    />
  );
  const skip = (
    <Button
      className="main-button"
      variant="primary"
      icon="last"
      onClick={() => void loadBots().then(() => table.skipToResult())}
    >
      {t("skipToResult")}
    </Button>
  );

  return (
    <>
      <SessionTable
        session={session}
        hint={contest ? undefined : askForHint}
        helper={holder !== null && usesHelper(holder)}
        menu={<IconButton icon="menu" label={t("menu")} onClick={openMenu} />}
        tools={!contest && tool}
        keys={{ u: askToTakeBack, v: hideCards }}
        action={table.onlyBotsAreIn ? skip : undefined}
        question={
          looking && next ? (
            <Suspense>
              <HandOver name={next.name} onHide={hideCards} />
            </Suspense>
          ) : undefined
        }
        onReading={onReading}
        note={note}
        afterRefusal={offerMend}
        wayOn={wayOn}
        resultActions={resultActions(view, table.takenBack)}
      />
      <Suspense>
        {holder === null && next ? (
          <Curtain key={next.id} person={next} onLift={takeDevice} onMenu={openMenu}>
            {callButtons}
          </Curtain>
        ) : (
          callButtons
        )}
      </Suspense>
      <Suspense>
        {sheet?.type === "menu" && (
          <GameMenu table={table} view={view} store={store} usesHelper={usesHelper} onClose={close}>
            <Button icon="undo" disabled={mover === null} onClick={askToTakeBack}>
              {t("takeBack")}
            </Button>
            {exits}
          </GameMenu>
        )}
        {sheet?.type === "mend" && <MendDialog table={table} view={sheet.view} move={sheet.move} onClose={close} />}
        {sheet?.type === "takeBack" && (
          <TakeBackDialog
            name={shared ? (namesOf(view)[mover ?? 0] ?? "") : null}
            onConfirm={takeBack}
            onClose={close}
          />
        )}
      </Suspense>
    </>
  );
}

function OpenInOtherTab({ onReopen }: { readonly onReopen: () => void }): ReactNode {
  const t = useText(LOCAL_MESSAGES);
  const footer = (
    <>
      <LinkButton to="/">{useText(APP_MESSAGES)("home")}</LinkButton>
      <Button variant="primary" data-autofocus onClick={onReopen}>
        {t("playHere")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("elsewhere")} footer={footer}>
      {t("elsewhereHelp")}
    </Dialog>
  );
}

/** The screen of a game on this device. With nothing saved in `store`, it leads to the first screen. */
export function LocalGame(props: LocalGameProps): ReactNode {
  const [sheet, open] = useState<Sheet | null>(null);
  const [reading, setReading] = useState(false);
  const { table, elsewhere, reopen } = useSavedTable(props.store, {
    paused: sheet !== null || reading,
    onRoundEnd: props.onRoundEnd,
    totals: props.contest?.totals,
  });
  useTitle(props.title);
  useEffect(() => {
    if (table === null) navigate("/", { replace: true });
  }, [table]);

  return (
    <main className="table-page local-game">
      <h1 className="visually-hidden">{props.title}</h1>
      {elsewhere ? (
        <OpenInOtherTab onReopen={reopen} />
      ) : (
        table && <Playing {...props} table={table} sheet={sheet} open={open} onReading={setReading} />
      )}
    </main>
  );
}
