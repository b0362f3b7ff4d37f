import { useEffect, useMemo, useState, type ReactNode } from "react";
import type { LocalTable } from "../../table/local.ts";
import type { TableSession } from "../../table/session.ts";
import type { PlayerId } from "../../table/state.ts";
import type { PlayerView, TableView } from "../../table/view.ts";
import { APP_MESSAGES } from "../../text/compiled/app.ts";
import { LOCAL_MESSAGES } from "../../text/compiled/local.ts";
import { useText } from "../app/language.ts";
import { navigate } from "../app/navigation.ts";
import { setPreferences, usePreferences } from "../app/preferences.ts";
import { useSignal } from "../app/signal.ts";
import { useTitle } from "../app/useTitle.ts";
import { SessionTable } from "../table/SessionTable.tsx";
import { Button, IconButton, LinkButton } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { askForHint } from "./bots.ts";
import { Curtain } from "./Curtain.tsx";
import { GameMenu } from "./GameMenu.tsx";
import "./LocalGame.css";
import type { GameStore } from "./saves.ts";
import { CallButtons } from "./CallButtons.tsx";
import { useHolder } from "./useHolder.ts";
import { useSavedTable } from "./useSavedTable.ts";

interface LocalGameProps {
  readonly title: string;
  readonly store: GameStore;
  readonly onRoundEnd?: (view: TableView) => void;
  /** The ways out that the menu offers. */
  readonly exits: ReactNode;
  readonly resultActions: (view: TableView) => ReactNode;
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

interface PlayingProps extends LocalGameProps {
  readonly table: LocalTable;
  readonly menuOpen: boolean;
  readonly setMenuOpen: (open: boolean) => void;
}

function Playing({ table, store, exits, resultActions, menuOpen, setMenuOpen }: PlayingProps): ReactNode {
  const t = useText(LOCAL_MESSAGES);
  const preferences = usePreferences();
  const saved = useSignal(store);
  const { view, holder, awaited, takeDevice } = useHolder(table);
  const dealer = useMemo(() => dealerSession(table), [table]);
  const session = view.status === "over" && table.people.length > 1 ? dealer : table.session(holder);

  const usesHelper = (id: PlayerId | null): boolean =>
    id === view.host ? preferences.helper : id !== null && saved?.helpers.includes(id) === true;
  const setHelper = ({ id }: PlayerView, helper: boolean): void => {
    if (id === view.host) setPreferences({ helper });
    else if (saved)
      store.set({ ...saved, helpers: [...saved.helpers.filter((other) => other !== id), ...(helper ? [id] : [])] });
  };
  const people = view.players
    .filter(({ bot }) => bot === null)
    .map((person) => ({ ...person, helper: usesHelper(person.id) }));
  const next = people.find(({ id }) => id === awaited);
  const callButtons = people.length > 1 && <CallButtons table={table} view={view} holder={holder} />;

  return (
    <>
      <SessionTable
        session={session}
        hint={askForHint}
        helper={usesHelper(holder)}
        menu={<IconButton icon="menu" label={t("menu")} onClick={() => setMenuOpen(true)} />}
        resultActions={resultActions(view)}
      />
      {next ? (
        <Curtain name={next.name} onLift={takeDevice} onMenu={() => setMenuOpen(true)}>
          {callButtons}
        </Curtain>
      ) : (
        callButtons
      )}
      {menuOpen && (
        <GameMenu people={people} onHelper={setHelper} onClose={() => setMenuOpen(false)}>
          {exits}
        </GameMenu>
      )}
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
  const [menuOpen, setMenuOpen] = useState(false);
  const { table, elsewhere, reopen } = useSavedTable(props.store, { paused: menuOpen, onRoundEnd: props.onRoundEnd });
  useTitle(props.title);
  useEffect(() => {
    if (table === null) navigate("/", { replace: true });
  }, [table]);

  return (
    <main className="local-game">
      <h1 className="visually-hidden">{props.title}</h1>
      {elsewhere ? (
        <OpenInOtherTab onReopen={reopen} />
      ) : (
        table && <Playing {...props} table={table} menuOpen={menuOpen} setMenuOpen={setMenuOpen} />
      )}
    </main>
  );
}
