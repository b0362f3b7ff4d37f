import { Box } from "ink";
import type { ReactElement } from "react";
import { suitInForce, type View } from "../../engine/view.ts";
import { movesThatHit } from "../../presenter/hits.ts";
import { namesOf } from "../../presenter/people.ts";
import { REACTION_EMOJI } from "../../presenter/news.ts";
import { goesClockwise, type Occupant } from "../../presenter/occupants.ts";
import { inOrderFrom } from "../../presenter/outcome.ts";
import { cleanText } from "../../table/names.ts";
import type { TableView } from "../../table/view.ts";
import { SUIT_SIGNS } from "../../text/cards.ts";
import type { Context } from "../context.ts";
import { chatLines, logOf } from "../pages.ts";
import { occupants } from "../sentences.ts";
import type { Wording } from "../wording.ts";
import { CARD_WIDTH, Chip, PILE_ROWS, PILE_WIDTH, Stock, TopCard } from "./Card.tsx";
import { chipRows, FAN_ROWS, Hand } from "./Hand.tsx";
import { firstLines, latestLines, Lines, linesOf, type Line } from "./Lines.tsx";
import type { Scene } from "./scene.ts";
import { briefScore, clipName, ringOf, SEAT_ROWS, SeatRow } from "./Seats.tsx";
import { bigDamage } from "./text.ts";

export interface PartProps {
  readonly context: Context;
  readonly scene: Scene;
  readonly width: number;
  readonly height: number;
}

type RoundProps = PartProps & { readonly round: View };

const FACTS_WIDTH = 18;
const FULL_WIDTH = 74;
const FULL_HEIGHT = 2 * SEAT_ROWS + PILE_ROWS + FAN_ROWS;
const CHAT_ROWS = 2;
/** More than the tallest table shows, and few enough to word for every frame of a long round. */
const RECENT_EVENTS = 80;

function suitLabel(round: View, { t, words }: Wording): string {
  const suit = suitInForce(round);
  return suit === null ? t("noSuit") : `${SUIT_SIGNS[suit]} ${words.suit(suit)}`;
}

function pileFacts(round: View, wording: Wording): Line[] {
  const { t } = wording;
  const suit: Line = { text: suitLabel(round, wording), tone: round.named ? "accent" : "text" };
  const between = round.attack ? bigDamage(round.attack.damage) : [round.named ? t("named") : "", "", ""];
  return [
    suit,
    ...between.map((text): Line => ({ text, tone: round.attack ? "alarm" : "accent" })),
    { text: goesClockwise(round) ? `↻ ${t("clockwise")}` : `↺ ${t("counterclockwise")}`, tone: "quiet" },
  ];
}

/** The last moves, over the last of the chat; while the player writes, the chat alone. */
export function newsLines({ context, scene: { view, typing }, width, height }: PartProps): Line[] {
  const pending = (context.online?.pendingChat() ?? []).map(
    (line) => `… ${line.type === "say" ? cleanText(line.text) : REACTION_EMOJI[line.reaction]}`,
  );
  const said = [...chatLines(context, view), ...pending];
  if (typing?.kind === "say" && said.length > 0) return latestLines(said, width, height);
  const binding = view.round ? context.wording.words.standing(view.round, namesOf(view), view.round.seat) : [];
  const demands = firstLines(linesOf(binding, "accent", width, 2), height);
  const chat = latestLines(said, width, Math.min(CHAT_ROWS, height - demands.length - 1));
  return [...demands, ...recentMoves(view, context.wording, width, height - demands.length - chat.length), ...chat];
}

/** The latest moves. Those that did something to the player are marked, and are the last to make room. */
function recentMoves(view: TableView, wording: Wording, width: number, height: number): Line[] {
  const hits = view.round ? movesThatHit(view.round) : [];
  const log = logOf(view, wording, Math.min(...hits, Math.max(0, (view.round?.history.length ?? 0) - RECENT_EVENTS)));
  const moves = log.map(({ text, index }, at) => {
    const isHit = hits.includes(index);
    const isLatest = at === log.length - 1;
    const lines = linesOf([isHit ? `! ${text}` : text], isHit ? "alarm" : isLatest ? "text" : "quiet", width, 2);
    return { lines, at, urgency: isHit ? 2 : isLatest ? 1 : 0 };
  });
  const shown: typeof moves = [];
  let room = height;
  for (const move of moves.toSorted((a, b) => b.urgency - a.urgency || b.at - a.at)) {
    if (shown.length > 0 && move.lines.length > room) break;
    shown.push(move);
    room -= move.lines.length;
  }
  return firstLines(
    shown.sort((a, b) => a.at - b.at).flatMap(({ lines }) => lines),
    height,
  );
}

function Middle(props: RoundProps): ReactElement {
  const { round, context, width, height } = props;
  const newsWidth = width - CARD_WIDTH - PILE_WIDTH - FACTS_WIDTH - 5;
  const news = newsLines({ ...props, width: newsWidth, height: height > 8 ? height - 2 : height });
  return (
    <Box height={height} flexShrink={0} alignItems="center" columnGap={1} paddingLeft={1}>
      <Stock size={round.stockSize} />
      <TopCard card={round.top} rules={round.rules} />
      <Lines lines={pileFacts(round, context.wording)} width={FACTS_WIDTH} />
      <Lines lines={news} width={newsWidth} />
    </Box>
  );
}

function FullTable(props: RoundProps): ReactElement {
  const { round, scene, width, height } = props;
  const { wording } = props.context;
  const { far, near } = ringOf(occupants(scene.view, round, wording), round);
  const [farArrow, nearArrow] = goesClockwise(round) ? ["→", "←"] : ["←", "→"];
  const handRows = round.seat === null ? 0 : FAN_ROWS + (height > FULL_HEIGHT + 4 ? 1 : 0);
  return (
    <>
      <SeatRow seats={far} names={namesOf(scene.view)} wording={wording} width={width} arrow={farArrow} />
      <Middle {...props} height={height - 2 * SEAT_ROWS - handRows} />
      <SeatRow seats={near} names={namesOf(scene.view)} wording={wording} width={width} arrow={nearArrow} />
      {handRows > 0 && <Hand round={round} selection={scene.selection} width={width} height={handRows} />}
    </>
  );
}

function seatInBrief(occupant: Occupant, { t }: Wording, names: readonly string[], nameWidth: number): string {
  const { onTurn, name, cards, gone, warning, waits } = occupant;
  const held = gone ? t(gone) : `${cards}${warning ? "!" : ""}${waits > 0 ? ` (${t("waits", { count: waits })})` : ""}`;
  return `${onTurn ? "►" : ""}${clipName(name, names, nameWidth)}:${held}${briefScore(occupant)}`;
}

/** For a small window: the same facts as lines of text, the seats in the order of play. */
function CompactTable(props: RoundProps): ReactElement {
  const { round, scene, width, height } = props;
  const { wording } = props.context;
  const seats = inOrderFrom(occupants(scene.view, round, wording), round.turn, round.direction);
  const nameWidth = seats.length > 4 && width < FULL_WIDTH ? 5 : 10;
  const spare = Math.min(chipRows(round.hand.length, width), height >= 8 ? 4 : 2);
  const handRows = round.seat !== null && height >= FAN_ROWS + 5 ? FAN_ROWS : spare;
  const order = seats.map((seat) => seatInBrief(seat, wording, namesOf(scene.view), nameWidth)).join(" → ");
  const seatLines = firstLines(linesOf([order], "text", width), height - handRows - 1);
  const newsRows = height - handRows - 1 - seatLines.length;
  const pile = [suitLabel(round, wording), round.attack && `+${round.attack.damage}!`, `░${round.stockSize}`];
  return (
    <>
      <Lines lines={seatLines} width={width} />
      <Box columnGap={2}>
        <Chip card={round.top} />
        <Lines
          lines={[{ text: pile.filter(Boolean).join("  "), tone: round.attack ? "alarm" : "text" }]}
          width={width - 5}
        />
      </Box>
      <Box height={newsRows} flexShrink={0}>
        <Lines lines={newsLines({ ...props, height: newsRows })} width={width} />
      </Box>
      {handRows > 0 && <Hand round={round} selection={scene.selection} width={width} height={handRows} />}
    </>
  );
}

export function Table(props: RoundProps): ReactElement {
  const fits = props.width >= FULL_WIDTH && props.height >= FULL_HEIGHT;
  return fits ? <FullTable {...props} /> : <CompactTable {...props} />;
}
