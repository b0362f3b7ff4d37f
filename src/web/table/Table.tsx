import { lazy, Suspense, useEffect, useMemo, useRef, useState, type ReactNode } from "react";
import { hasCall } from "../../engine/rules/rules.ts";
import { dealKey, showingOf, startOfLastMoves, type Showing } from "../../presenter/events.ts";
import { occupantOf } from "../../presenter/occupants.ts";
import { isMyTurn } from "../../presenter/turn.ts";
import { TABLE_MESSAGES } from "../../text/compiled/table.ts";
import { FIRST_WORDS } from "../../text/first-words.ts";
import { useText } from "../state/language.ts";
import { usePreferences } from "../state/preferences.ts";
import { useSteady } from "../ui/useSteady.ts";
import { Actions, switchSort } from "./Actions.tsx";
import { Bar, switchSound } from "./Bar.tsx";
import { Clock } from "./Clock.tsx";
import { Felt } from "./Felt.tsx";
import { Hand, HiddenHand } from "./Hand.tsx";
import { arrangeHand } from "../../presenter/hand.ts";
import { useLayout } from "./layout.ts";
import type { Sheet } from "./SheetDialog.tsx";
import { TableMessageView, useTableMessage, type TableMessage } from "./TableMessage.tsx";
import { useAfterPaint } from "./useAfterPaint.ts";
import { nextTap, useHint } from "./useHint.ts";
import { pressHandlers } from "./press.ts";
import { Prompt } from "./Prompt.tsx";
import type { TableProps } from "./props.ts";
import { describeSeat } from "./table-words.ts";
import { useEventEffects } from "./motion.ts";
import { choiceKeys, useKeptFocus, useShortcuts } from "./keyboard.ts";
import { allWords, useLater } from "./useLater.ts";
import { usePlay } from "./usePlay.ts";
import { useReading } from "./useReading.ts";
import "./table.css";

const ShownHands = lazy(() => import("./ShownHands.tsx"));

const HELPER_ZOOM = 1.5;
/** For a hand of backs, or one among other open hands. */
const SMALL_ZOOM = 0.75;

/** The hands on show, if any are, and how to put them away. Each seat has its own look. */
function useShownHands({ view, hands, quiet }: TableProps): { showing: Showing; close: () => void } | null {
  const [closed, setClosed] = useState<readonly string[]>([]);
  const showing = hands || view.places ? null : showingOf(view);
  const key = `${dealKey(view)} ${view.seat ?? ""} ${showing?.at ?? ""}`;
  // A replay's viewer sets the pace, so there they go with the next step.
  if (showing === null || closed.includes(key) || (quiet && showing.at < startOfLastMoves(view.history, 1)))
    return null;
  return { showing, close: () => setClosed([...closed.slice(-view.sizes.length), key]) };
}

/** A round as one seat, or an onlooker, sees it. It fills its parent, and knows nothing of where the view comes from. */
export function Table(props: TableProps): ReactNode {
  const { view, seats, hands, onMove, cover, quiet = false, now = Date.now } = props;
  const t = useText(TABLE_MESSAGES);
  const words = useText(FIRST_WORDS);
  const later = useLater();
  const preferences = usePreferences();
  const root = useRef<HTMLDivElement>(null);
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const [told, tell] = useTableMessage(view);
  const describe = (seat: number): TableMessage => ({
    seat,
    text: describeSeat(view, occupantOf(view, seats, seat), t, words),
    cards: hands?.[seat],
    holds: "whileRead",
  });
  const message = told?.seat === undefined ? told : describe(told.seat);
  useReading(sheet !== null, props.onReading);

  const bottom = props.bottom ?? view.seat ?? 0;
  const me = onMove === undefined ? null : view.seat;
  const helper = me !== null && (props.helper ?? preferences.helper);
  const myTurn = me !== null && isMyTurn(view);
  const cards = bottom === view.seat ? view.hand : hands?.[bottom];
  const hand = useMemo(() => arrangeHand(cards ?? [], preferences.sort), [cards, preferences.sort]);
  const names = useMemo(() => seats.map(({ name }) => name), [seats]);
  const zoom = helper ? HELPER_ZOOM : cards && !hands ? 1 : SMALL_ZOOM;
  const layout = useLayout(root, props, view.sizes[bottom] ?? 0, zoom);

  const notePlayed = useEventEffects(root, view, { bottom, seats, quiet, ready: layout !== null });
  const controls = usePlay(
    { ...props, onMove: me === null ? undefined : onMove },
    {
      hand,
      helper,
      tell,
      onSend: notePlayed,
    },
  );
  const { draft } = controls;
  const hinting = useHint(props, helper, draft, tell);
  const suggested = props.suggested ?? hinting.move;
  const point = suggested && nextTap(suggested, controls);
  const shown = useShownHands(props);
  const isOut = me !== null && view.places === null && occupantOf(view, seats, me).gone !== null;
  const action = props.action ?? (isOut && <p className="soft">{t("playsOn")}</p>);
  const focusHandlers = useKeptFocus(root);

  const enableSound = quiet ? undefined : later?.enableSound;
  useEffect(() => enableSound?.(), [enableSound]);

  const keys = draft?.choice ? choiceKeys(draft.choice) : [];
  const choiceShortcuts = (draft?.choice?.options ?? []).map(
    (chosen, index) => [keys[index] ?? "", () => controls.choose(chosen)] as const,
  );
  useShortcuts(root, {
    ...(me !== null &&
      !cover && {
        ...(hasCall(view.rules) && { c: controls.call, x: controls.catch }),
        d: controls.main,
        h: hinting.ask,
        ...Object.fromEntries(choiceShortcuts),
      }),
    ...props.keys,
    escape: draft?.cards.length || message ? controls.cancel : shown?.close,
    t: () => void allWords().then((all) => later && tell(later.summarise(view, seats, t, all))),
    s: switchSort,
    m: switchSound,
    l: () => setSheet("allMoves"),
    r: () => setSheet("rules"),
    "?": () => setSheet("controls"),
  });

  const log = { view, seats, me };
  // A result stays out of sight until the last card has landed, so that card's frame needn't wait for it.
  const covered = useAfterPaint(Boolean(cover)) && Boolean(cover);
  // With these, a step of a draft renders only the hand, the tray and the buttons.
  const openMoves = useSteady(() => setSheet("allMoves"));
  const openRules = useSteady(() => setSheet("rules"));
  const feltHandlers = {
    onAsk: useSteady((seat: number) => tell(describe(seat))),
    onDraw: useSteady(controls.draw),
    onExplain: useSteady(controls.explain),
  };
  const clock = (warns = false): ReactNode => props.clock && <Clock {...props.clock} now={now} warns={warns} />;

  return (
    <div
      ref={root}
      className="table"
      data-turn={view.places !== null ? "over" : myTurn ? "mine" : "other"}
      data-seq={props.seq}
      data-hand-only={props.handOnly || undefined}
      data-events={view.history.length}
      onPointerUp={enableSound}
      onKeyDown={enableSound}
      {...focusHandlers}
      {...pressHandlers}
    >
      <div className="table-grid">
        <Bar menu={props.menu} title={props.title} tools={props.tools} quiet={quiet} onRules={openRules} />
        {props.banner && <div className="table-banner">{props.banner}</div>}
        <div
          className="table-play"
          data-talks={[message, draft ?? props.question].filter(Boolean).length || undefined}
          inert={covered}
        >
          {later ? <later.RecentMoves {...log} onOpen={openMoves} /> : <div className="recent-room" />}
          <Prompt
            view={view}
            seats={seats}
            bottom={bottom}
            me={me}
            clock={clock(myTurn)}
            bubble={props.bubbles?.[bottom]}
          />
          <div className="table-cards">
            <div className="table-felt" data-scrolls={layout?.feltScrolls || undefined}>
              {layout && !props.handOnly && (
                <Felt
                  {...{ view, seats, names, hands, bottom, layout }}
                  {...feltHandlers}
                  bubbles={props.bubbles}
                  clock={clock()}
                />
              )}
            </div>
            <div className="table-shown">
              {later && <later.Demands {...log} />}
              <Suspense>
                {shown && !message && (
                  <ShownHands view={view} names={names} showing={shown.showing} onClose={shown.close} />
                )}
              </Suspense>
            </div>
            <div
              className="table-hand"
              style={{ height: layout?.handHeight }}
              data-scrolls={(layout && layout.hand.height > layout.handHeight + 1) || undefined}
            >
              {layout && !cards && <HiddenHand layout={layout.hand} />}
              {layout && cards && (
                <Hand
                  view={view}
                  cards={hand}
                  onTurn={bottom === view.seat && isMyTurn(view) && draft?.cards.length !== 0}
                  label={bottom === me ? t("yourHand") : t("handOf", { name: names[bottom] ?? "" })}
                  layout={layout.hand}
                  controls={controls}
                  wording={later?.WORDS}
                  pointed={point?.card}
                />
              )}
            </div>
            <div className="table-talk">
              <TableMessageView
                message={message}
                rules={view.rules}
                clock={myTurn && !draft && clock()}
                onDismiss={() => tell(null)}
              />
              <div aria-live="polite">
                {props.question}
                {later && draft && (
                  <later.Tray
                    view={view}
                    seats={seats}
                    hand={hand}
                    draft={draft}
                    controls={controls}
                    pointed={point?.chosen}
                    clock={clock()}
                  />
                )}
              </div>
            </div>
          </div>
          {props.footer && <div className="table-footer">{props.footer}</div>}
          {action && <div className="actions actions-alone">{action}</div>}
          {!props.footer && !action && me !== null && (
            <Actions
              {...props}
              now={now}
              controls={controls}
              hinting={props.hint ? hinting : null}
              pointed={point?.button}
            />
          )}
        </div>
        <div className="table-overlay">{props.children}</div>
        {covered && <div className="table-cover">{cover}</div>}
      </div>
      <div className="air" data-spot="air" aria-hidden="true" />
      {later && <later.TurnAlert text={myTurn ? t("yourTurn") : null} />}
      {later && !quiet && <later.Announcer {...log} />}
      {later && sheet && (
        <later.SheetDialog
          {...log}
          rules={props.nextRules ?? view.rules}
          sheet={sheet}
          onClose={() => setSheet(null)}
        />
      )}
    </div>
  );
}
