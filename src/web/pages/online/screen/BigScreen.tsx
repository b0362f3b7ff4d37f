import { Suspense, useEffect, useMemo, useRef, useSyncExternalStore, type CSSProperties, type ReactNode } from "react";
import { seatsOf } from "../../../../presenter/occupants.ts";
import { formatLink } from "../../../../protocol/links.ts";
import type { TableView } from "../../../../table/view.ts";
import { APP_MESSAGES } from "../../../../text/compiled/app.ts";
import { ONLINE_MESSAGES } from "../../../../text/compiled/online.ts";
import { SCREEN_MESSAGES } from "../../../../text/compiled/screen.ts";
import { STANDINGS_MESSAGES } from "../../../../text/compiled/standings.ts";
import { TABLE_MESSAGES } from "../../../../text/compiled/table.ts";
import { WORDS } from "../../../../text/words.ts";
import { useRulesTitle } from "../../../features/rules/useRulesTitle.ts";
import { StandingsList } from "../../../features/standings/StandingsList.tsx";
import { goBack } from "../../../platform/navigation.ts";
import { useText } from "../../../state/language.ts";
import { usePreferences } from "../../../state/preferences.ts";
import { switchSound } from "../../../table/Bar.tsx";
import { enableSound } from "../../../table/feedback.ts";
import { useEventEffects } from "../../../table/motion.ts";
import { Announcer, Demands, RecentMoves } from "../../../table/Moves.tsx";
import Result from "../../../table/Result.tsx";
import { describeTurn } from "../../../table/table-words.ts";
import { useWakeLock } from "../../../table/useWakeLock.ts";
import { Banner } from "../../../ui/Banner.tsx";
import { IconButton } from "../../../ui/Button.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { useTitle } from "../../../ui/useTitle.ts";
import { MORE_ICONS } from "../../../ui/more-icons.ts";
import { chairsOf } from "../Chair.tsx";
import { DealWait } from "../DealWait.tsx";
import type { Membership } from "../joined/context.ts";
import { Heading, tableTitle } from "../joined/Heading.tsx";
import { Code, QrCode, Reach, siteOf, useSharing, useTableCode } from "../lobby/sharing.tsx";
import { Ring } from "../Ring.tsx";
import { BigFelt } from "./BigFelt.tsx";
import "./screen.css";
import { useSize } from "./useSize.ts";

export type Showing = Pick<Membership, "table" | "connection">;

interface Props extends Showing {
  readonly view: TableView;
}

/** What a phone shows at its own size is enlarged until a screen holds about this much of it. */
const ROOM = { width: 820, height: 560 };
const MOST_TALLIES = 6;

function JoinCard({ view, large, ...showing }: Props & { readonly large?: boolean }): ReactNode {
  const t = useText(SCREEN_MESSAGES);
  const online = useText(ONLINE_MESSAGES);
  const { base } = useSharing();
  const issued = useTableCode(showing);
  if (view.locked) {
    return (
      <p className="big-locked">
        <Icon name={MORE_ICONS.lock} /> {online("lock.title")}
      </p>
    );
  }
  return (
    <section className={large ? "big-invitation paper" : "big-join"} aria-label={t("scan")}>
      {large && <h2>{t("scan")}</h2>}
      <QrCode link={formatLink({ base, table: showing.table })} label={online("invite.qr")} />
      {issued && <Code code={issued.code} />}
      {large && <p className="soft">{online("code.where", { site: siteOf(base) })}</p>}
      {large && <Reach />}
    </section>
  );
}

function StandingsCard({ view: { standings } }: Pick<Props, "view">): ReactNode {
  const t = useText(STANDINGS_MESSAGES);
  return (
    standings.matches > 0 && (
      <section className="big-standings paper" aria-label={t("title")}>
        <h2>{t("title")}</h2>
        <StandingsList standings={standings} most={MOST_TALLIES} />
      </section>
    )
  );
}

function Gathering(props: Props): ReactNode {
  const online = useText(ONLINE_MESSAGES);
  const { view } = props;
  return (
    <div className="big-lobby big-zoomed">
      <JoinCard {...props} large />
      <div>
        <Ring label={online("seats")} spots={chairsOf(view)} seating={view.settings.rules.seating} />
        <p className="big-turn" role="status">
          <DealWait {...props} />
        </p>
      </div>
    </div>
  );
}

function Playing(props: Props & { readonly round: NonNullable<TableView["round"]> }): ReactNode {
  const t = useText(TABLE_MESSAGES);
  const online = useText(ONLINE_MESSAGES);
  const words = useText(WORDS);
  const { view, round, connection } = props;
  const root = useRef<HTMLDivElement>(null);
  const felt = useRef<HTMLDivElement>(null);
  const size = useSize(felt);
  const seats = useMemo(() => seatsOf(view), [view]);
  useEventEffects(root, round, { bottom: -1, seats, quiet: false, ready: size !== null });
  const log = { view: round, seats, me: null };
  const [turn] = describeTurn(round, seats, null, t, words);
  const over = round.places !== null;
  return (
    <div ref={root} className="big-play" data-seq={view.seq}>
      <div ref={felt} className="big-felt" inert={over}>
        {size && <BigFelt size={size} table={view} round={round} seats={seats} now={connection.now} />}
      </div>
      <div className="big-foot big-zoomed">
        <JoinCard {...props} />
        <div className="big-now">
          <p className="big-turn">{view.waiting ? online("tableWaits") : over ? <DealWait {...props} /> : turn}</p>
          <Demands {...log} />
        </div>
        <RecentMoves {...log} />
      </div>
      {over && (
        <div className="big-result big-zoomed">
          <Suspense>
            <Result session={connection} table={view} round={round} seats={seats} wayOn={false}>
              {null}
            </Result>
          </Suspense>
          {view.champions.length > 0 && <StandingsCard view={view} />}
        </div>
      )}
      <div className="air" data-spot="air" aria-hidden="true" />
      <Announcer {...log} />
    </div>
  );
}

export function BigScreen({ offline, ...showing }: Showing & { readonly offline: boolean }): ReactNode {
  const t = useText(TABLE_MESSAGES);
  const app = useText(APP_MESSAGES);
  const online = useText(ONLINE_MESSAGES);
  const words = useText(WORDS);
  const view = useSyncExternalStore(showing.connection.subscribe, showing.connection.view);
  const { sound } = usePreferences();
  const rules = useRulesTitle(view.settings);
  const root = useRef<HTMLElement>(null);
  const { width, height } = useSize(root) ?? ROOM;
  const title = view.creator === "" ? app("name") : tableTitle(view, online);
  useTitle(title);
  useWakeLock(String(view.seq));
  useEffect(enableSound, []);
  const zoom = Math.min(width / ROOM.width, height / ROOM.height);
  return (
    <main
      ref={root}
      className="big-screen"
      style={{ "--zoom": zoom } as CSSProperties}
      onPointerUp={enableSound}
      onKeyDown={enableSound}
    >
      <header className="big-zoomed">
        <IconButton icon="back" label={app("back")} onClick={() => goBack("/screen")} />
        <Heading>{title}</Heading>
        <p className="soft">
          {rules} · {words.goal(view.settings, view.match)}
        </p>
        <IconButton icon={sound ? "sound" : "mute"} label={t(sound ? "mute" : "unmute")} onClick={switchSound} />
      </header>
      <div className="big-zoomed" role="status">
        {offline && <Banner icon={MORE_ICONS.offline} tone="problem" text={online("line.down")} />}
      </div>
      {view.round === null ? (
        <Gathering {...showing} view={view} />
      ) : (
        <Playing {...showing} view={view} round={view.round} />
      )}
    </main>
  );
}
