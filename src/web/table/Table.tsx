import { useCallback, useDeferredValue, useEffect, useMemo, useRef, useState, type ReactNode } from "react";
import { SUITS } from "../../engine/cards.ts";
import { dealSize } from "../../engine/rules/rules.ts";
import { TABLE_MESSAGES } from "../../text/compiled/table.ts";
import { WORDS } from "../../text/words.ts";
import { useText } from "../app/language.ts";
import { usePreferences } from "../app/preferences.ts";
import { Actions, switchSort } from "./Actions.tsx";
import { Bar, SheetDialog, switchSound, type Sheet } from "./Bar.tsx";
import { Clock } from "./Clock.tsx";
import { wakeSound } from "./feedback.ts";
import { Felt } from "./Felt.tsx";
import { Hand, HiddenHand } from "./Hand.tsx";
import { arrangeHand } from "./held.ts";
import { isMyTurn } from "./history.ts";
import { layOutTable, type Layout } from "./layout.ts";
import { Announcer, RecentMoves } from "./Moves.tsx";
import { NoticeView } from "./NoticeView.tsx";
import { nextTap } from "./pointer.ts";
import { Prompt } from "./Prompt.tsx";
import type { TableProps } from "./props.ts";
import { summarise } from "./summary.ts";
import { Tray } from "./Tray.tsx";
import { useEventEffects } from "./useEventEffects.ts";
import { useHint } from "./useHint.ts";
import { useKeptFocus, useShortcuts } from "./useKeys.ts";
import { useNotice } from "./useNotice.ts";
import { useOneMoveATap } from "./useOneMoveATap.ts";
import { usePlay } from "./usePlay.ts";
import { useTableSize, type TableSize } from "./useTableSize.ts";
import { useTurnAlert } from "./useTurnAlert.ts";
import "./table.css";

const LONG_NAME = 10;
const HELPER_ZOOM = 1.5;
const BACKS_ZOOM = 0.75;

function useLayout(
  room: TableSize | null,
  { view, seats, hands }: TableProps,
  cards: number,
  zoom: number,
): Layout | null {
  const count = view.sizes.length - 1;
  const longNames = seats.some(({ name }) => name.length > LONG_NAME);
  const openCards = hands ? Math.max(dealSize(view.rules, count + 1).handSize, ...view.sizes) : 0;
  return useMemo(
    () => room && layOutTable(room, cards, zoom, { count, longNames, openCards }),
    [room, cards, zoom, count, longNames, openCards],
  );
}

/** A round as one seat, or an onlooker, sees it. It fills its parent, and knows nothing of where the view comes from. */
export function Table(props: TableProps): ReactNode {
  const { view, seats, hands, onMove, cover, quiet = false, now = Date.now } = props;
  const t = useText(TABLE_MESSAGES);
  const words = useText(WORDS);
  const preferences = usePreferences();
  const root = useRef<HTMLDivElement>(null);
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const [notice, tell] = useNotice(view);

  const bottom = props.bottom ?? view.seat ?? 0;
  const me = onMove === undefined ? null : view.seat;
  const helper = me !== null && (props.helper ?? preferences.helper);
  const myTurn = me !== null && isMyTurn(view);
  const cards = bottom === view.seat ? view.hand : hands?.[bottom];
  const hand = useMemo(() => arrangeHand(cards ?? [], preferences.sort), [cards, preferences.sort]);
  const names = useMemo(() => seats.map(({ name }) => name), [seats]);
  const zoom = helper ? HELPER_ZOOM : cards ? 1 : BACKS_ZOOM;
  const layout = useLayout(useTableSize(root), props, view.sizes[bottom] ?? 0, zoom);

  const taps = useOneMoveATap();
  const notePlayed = useEventEffects(root, view, { bottom, quiet, ready: layout !== null });
  const controls = usePlay(
    { ...props, onMove: me === null ? undefined : onMove },
    {
      hand,
      helper,
      tell,
      onSend(played) {
        taps.moved();
        notePlayed(played);
      },
    },
  );
  const { draft } = controls;
  const hinting = useHint(props, helper, draft, tell);
  const suggested = props.suggested ?? hinting.move;
  const point = suggested && nextTap(suggested, controls);
  const focusHandlers = useKeptFocus(root);

  useTurnAlert(myTurn ? t("yourTurn") : null);
  useEffect(() => {
    if (!quiet) wakeSound();
  }, [quiet]);

  useShortcuts(root, {
    ...(me !== null &&
      !cover && {
        ...Object.fromEntries(SUITS.map((suit, index) => [index + 1, () => controls.name(suit)])),
        ...(view.rules.callPenalty > 0 && { c: controls.call, x: controls.catch }),
        d: controls.main,
        h: hinting.ask,
      }),
    escape: draft || notice ? controls.cancel : undefined,
    t: () => tell(summarise(view, seats, t, words)),
    s: switchSort,
    m: switchSound,
    l: () => setSheet("allMoves"),
    r: () => setSheet("rules"),
    "?": () => setSheet("controls"),
  });

  // The cards answer a tap first; the words follow a frame later.
  const telling = useDeferredValue(useMemo(() => ({ view, names, me }), [view, names, me]));
  const openMoves = useCallback(() => setSheet("allMoves"), []);
  const clock = (warns = false): ReactNode => props.clock && <Clock {...props.clock} now={now} warns={warns} />;

  return (
    <div
      ref={root}
      className="table"
      data-turn={view.places !== null ? "over" : myTurn ? "mine" : "other"}
      data-events={view.history.length}
      onClickCapture={taps.onClickCapture}
      onPointerUp={quiet ? undefined : wakeSound}
      onKeyDown={quiet ? undefined : wakeSound}
      {...focusHandlers}
    >
      <div className="table-grid">
        <Bar {...props} onRules={() => setSheet("rules")} />
        {props.banner && <div className="table-banner">{props.banner}</div>}
        <div className="table-play" data-talks={Boolean(notice ?? draft) || undefined} inert={Boolean(cover)}>
          <RecentMoves {...telling} onOpen={openMoves} />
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
              {layout && (
                <Felt
                  {...props}
                  bottom={bottom}
                  layout={layout}
                  controls={controls}
                  clock={clock()}
                  onAsk={(text) => tell({ text })}
                />
              )}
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
                  onTurn={bottom === view.seat && isMyTurn(view)}
                  label={bottom === me ? t("yourHand") : t("handOf", { name: names[bottom] ?? "" })}
                  layout={layout.hand}
                  controls={controls}
                  pointed={point?.card}
                />
              )}
            </div>
            <div className="table-talk">
              <NoticeView
                notice={notice}
                rules={view.rules}
                clock={myTurn && !draft && clock()}
                onDismiss={() => tell(null)}
              />
              <div aria-live="polite">
                {draft && (
                  <Tray
                    view={view}
                    hand={hand}
                    draft={draft}
                    controls={controls}
                    pointed={point?.suit}
                    clock={clock()}
                  />
                )}
              </div>
            </div>
          </div>
          {props.footer && <div className="table-footer">{props.footer}</div>}
          {!props.footer && me !== null && (
            <Actions
              {...props}
              now={now}
              controls={controls}
              hinting={props.hint ? hinting : null}
              pointed={point?.button}
            />
          )}
        </div>
        {props.children && <div className="table-overlay">{props.children}</div>}
        {cover && <div className="table-cover">{cover}</div>}
      </div>
      <div className="air" data-spot="air" aria-hidden="true" />
      {!quiet && <Announcer {...telling} />}
      {sheet && <SheetDialog {...telling} sheet={sheet} onClose={() => setSheet(null)} />}
    </div>
  );
}
