import { cardsInPlay, marksOf } from "../../engine/rules/rules.ts";
import type { TableView } from "../../table/view.ts";
import type { Context } from "../context.ts";
import { sectionsOf } from "../pages.ts";
import type { Entry, Section } from "../wording.ts";
import { badge } from "./Card.tsx";
import type { Page, Scene } from "./scene.ts";
import { fit, widest, wrap } from "./text.ts";
import type { Size } from "./theme.ts";

const BESIDE_PICTURE = 24;

export interface PageLine {
  readonly heading?: boolean;
  /** A row of a picture, which stands before the text. */
  readonly picture?: string;
  /** A key or command, padded to its column. */
  readonly term?: string;
  readonly text: string;
}

function signsHelp({ wording: { t, words } }: Context, { round, settings }: TableView): Entry[] {
  const rules = round?.rules ?? settings.rules;
  const signed = cardsInPlay(rules).filter((card) => marksOf(rules, card).length > 0);
  const entries = signed.map((card) => [badge(rules, card), words.power(rules, card)?.sentence ?? ""] as const);
  const effects = [...new Map(entries.map((entry) => [entry.join(), entry])).values()];
  return [["+2", t("helpDamage")], ...effects, ["XB★ XR☆", `${words.card("XB")}, ${words.card("XR")}`]];
}

function screenHelp(context: Context, view: TableView): Section[] {
  const { t } = context.wording;
  const online: Entry[] = [
    ["T", t("helpSay")],
    ["I", t("helpInvite")],
    ["J", t("helpSit")],
  ];
  const keys: Entry[] = [
    ["← →", t("helpArrows")],
    ["↑ ↓ Tab", t("helpTab")],
    ["Enter", t("helpEnter")],
    [t("space"), `${t("helpSpace")} ${t("helpWholeSuit")}`],
    ["D", t("helpDraw")],
    ["C", t("helpCall")],
    ["X", t("helpCatch")],
    ["H", t("helpHint")],
    ["S", t("helpSort")],
    ["R", t("helpRules")],
    ["L", t("helpLog")],
    ["M", t("helpScore")],
    ["N", t("helpNext")],
    ["V", t("helpReview")],
    ["W", t("helpRecord")],
    ...(context.online ? online : []),
    ["/", t("helpSlash")],
    ["Q", t("helpQuit")],
  ];
  return [
    { title: t("helpKeys"), lines: keys },
    { title: t("helpSigns"), lines: signsHelp(context, view) },
  ];
}

function layOutText({ title, lines: entries }: Section, width: number): PageLine[] {
  const column = widest(entries.map((entry) => (typeof entry === "string" ? "" : entry[0]))) + 2;
  const lines = entries.flatMap((entry): PageLine[] => {
    const [term, meaning, indent] = typeof entry === "string" ? ["·", entry, 2] : [...entry, column];
    return wrap(meaning, width - indent).map((text, row) => ({ term: fit(row === 0 ? term : "", indent), text }));
  });
  return [{ heading: true, text: title }, ...lines];
}

/** Where there is room, a picture has its first entry above it, whole, and the rest of its text beside it. */
function layOut(section: Section, width: number): PageLine[] {
  const { picture = [], lines } = section;
  const [first, ...others] = lines;
  const room = width - widest(picture) - 2;
  if (picture.length === 0 || room < BESIDE_PICTURE || typeof first !== "string") {
    return [...layOutText(section, width), ...picture.map((row) => ({ picture: row, text: "" }))];
  }
  const beside = [{ text: "" }, ...layOutText({ ...section, lines: others }, room)];
  return [
    ...wrap(first, width).map((text) => ({ text })),
    ...picture.map((row, at) => ({ text: "", ...beside[at], picture: row })),
  ];
}

export function pageLines(context: Context, { view, size }: Scene, name: Page["content"]): PageLine[] {
  return [...(name === "help" ? screenHelp(context, view) : []), ...sectionsOf(context, view, name)]
    .flatMap((section) => [{ text: "" }, ...layOut(section, size.columns - 2)])
    .slice(1);
}

/** The rows between the header and the footer's two lines. */
export function pageRows({ rows }: Size): number {
  return Math.max(1, rows - 3);
}

export function lastScroll(context: Context, scene: Scene, name: Page["content"]): number {
  return Math.max(0, pageLines(context, scene, name).length - pageRows(scene.size));
}
