import { Box, Text } from "ink";
import type { ReactElement } from "react";
import type { Context } from "../context.ts";
import { headingParts } from "../sentences.ts";
import { Lobby, Results } from "./BetweenRounds.tsx";
import { KeyBar, Typing } from "./Footer.tsx";
import { firstLines, Lines, linesOf, type Line } from "./Lines.tsx";
import { details, keyHints, pageStatus, statusLine } from "./messages.ts";
import { pageLines, pageRows } from "./page-lines.ts";
import { ChoicePicker, PICKER_ROWS } from "./Picker.tsx";
import type { Page, Scene } from "./scene.ts";
import { Table, type PartProps } from "./Table.tsx";
import { clip, widest } from "./text.ts";
import { COLOURS, type Size } from "./theme.ts";

const SMALLEST: Size = { columns: 30, rows: 9 };
/** In a larger window the table stays this size, in the middle. */
const LARGEST: Size = { columns: 96, rows: 30 };
/** The rows that a long message must leave to the table. */
const LEAST_BODY_ROWS = 4;
const USUAL_ROWS = 23;

interface ScreenProps {
  readonly context: Context;
  readonly scene: Scene;
  /** On the table's clock. */
  readonly now: number;
}

function Header({ context: { wording }, scene: { view, size } }: ScreenProps): ReactElement {
  const title = wording.t("title");
  return (
    <Box backgroundColor={COLOURS.bar} width={size.columns} paddingX={1} justifyContent="space-between">
      <Text color={COLOURS.accent} bold>
        {title}
      </Text>
      <Text color={COLOURS.quiet}>
        {clip(headingParts(view, wording).join(" · "), size.columns - widest([title]) - 4)}
      </Text>
    </Box>
  );
}

function PageText({ context, scene, now, page }: ScreenProps & { readonly page: Page }): ReactElement {
  const lines = pageLines(context, scene, page.content);
  const space = pageRows(scene.size);
  const first = Math.min(page.scroll, Math.max(0, lines.length - space));
  const more = `${first > 0 ? "↑" : " "}${first + space < lines.length ? "↓" : " "}`;
  const status = pageStatus(context, scene, now);
  return (
    <>
      <Box flexDirection="column" height={space} width={scene.size.columns} paddingX={1} flexShrink={0}>
        {lines.slice(first, first + space).map(({ heading, picture, term, text }, row) => (
          <Text key={row} color={heading ? COLOURS.accent : COLOURS.text} bold={heading} wrap="truncate">
            {picture && (
              <>
                <Text color={COLOURS.black} backgroundColor={COLOURS.face} bold={false}>
                  {picture}
                </Text>
                {"  "}
              </>
            )}
            <Text color={COLOURS.accent}>{term}</Text>
            {text || " "}
          </Text>
        ))}
      </Box>
      <Box paddingLeft={3}>
        <Lines lines={[status]} width={scene.size.columns - 6} centred />
        <Lines lines={[{ text: more, tone: "accent" }]} width={3} />
      </Box>
    </>
  );
}

function Body(props: PartProps): ReactElement {
  const { round, status } = props.scene.view;
  if (round === null) return <Lobby {...props} />;
  return status === "over" ? <Results {...props} round={round} /> : <Table {...props} round={round} />;
}

function Game({ context, scene, now }: ScreenProps): ReactElement {
  const { size, selection, typing } = scene;
  const width = Math.min(size.columns, LARGEST.columns) - 2;
  const height = Math.min(size.rows, LARGEST.rows) - 2;
  const wrapped = (lines: readonly Line[]): Line[] => lines.flatMap(({ text, tone }) => linesOf([text], tone, width));
  const { picker } = selection;
  const { round } = scene.view;
  const status = picker === null ? wrapped([statusLine(context, scene.view, now)]) : [];
  const detail = wrapped(details(context, scene));
  // The usual messages have rows of their own, so that the table doesn't jump as they come and go.
  const taken = (picker === null ? 0 : PICKER_ROWS) + (typing ? 1 : 0);
  const usual = Math.max(0, (size.rows >= USUAL_ROWS ? 3 : 2) - taken);
  const answered = scene.reply?.text !== undefined || scene.alerts.length > 0;
  const most = answered ? Math.min(usual + (width < 70 ? 3 : 1), height - taken - LEAST_BODY_ROWS) : usual;
  const message = firstLines(answered && status.length + detail.length > usual ? detail : [...status, ...detail], most);
  const messageRows = Math.max(usual, message.length);
  const bodyRows = height - taken - messageRows;
  return (
    <>
      <Box flexGrow={1} flexDirection="column" justifyContent="center" width={width}>
        <Box flexDirection="column" height={bodyRows} flexShrink={0}>
          <Body context={context} scene={scene} width={width} height={bodyRows} />
        </Box>
        {picker && round && (
          <ChoicePicker context={context} scene={scene} round={round} picker={picker} width={width} />
        )}
        <Box height={messageRows} flexShrink={0}>
          <Lines lines={message} width={width} centred />
        </Box>
      </Box>
      {typing && <Typing typing={typing} wording={context.wording} size={size} />}
    </>
  );
}

/** The whole window. It draws the scene and nothing else, so any scene can be drawn in a test. */
export function Screen(props: ScreenProps): ReactElement {
  const { context, scene } = props;
  const { columns, rows } = scene.size;
  if (columns < SMALLEST.columns || rows < SMALLEST.rows) {
    const lines = firstLines(linesOf([context.wording.t("tooSmall")], "text", columns), rows);
    return (
      <Box backgroundColor={COLOURS.felt} width={columns} height={rows}>
        <Lines lines={lines} width={columns} />
      </Box>
    );
  }
  return (
    <Box backgroundColor={COLOURS.felt} flexDirection="column" alignItems="center" width={columns} height={rows}>
      <Header {...props} />
      {scene.page ? <PageText {...props} page={scene.page} /> : <Game {...props} />}
      <KeyBar hints={keyHints(context, scene)} width={columns} />
    </Box>
  );
}
