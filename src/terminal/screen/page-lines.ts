import { PACK } from "../../engine/cards.ts";
import { EFFECT_SPECS } from "../../engine/mechanisms/registry.ts";
import { effectOf, EFFECTS } from "../../engine/rules/rules.ts";
import type { TableView } from "../../table/view.ts";
import type { Context } from "../context.ts";
import { chatLines, moveLines, rulesPage, typingHelp, type Entry, type Section } from "../pages.ts";
import type { Page, Scene } from "./scene.ts";
import { fit, widest, wrap } from "./text.ts";
import type { Size } from "./theme.ts";

export interface PageLine {
  readonly heading?: boolean;
  /** A key or command, padded to its column. */
  readonly term?: string;
  readonly text: string;
}

function signsHelp({ wording: { t, words } }: Context, { round, settings }: TableView): Entry[] {
  const rules = round?.rules ?? settings.rules;
  const effects = EFFECTS.flatMap((effect): Entry[] => {
    const card = PACK.find((one) => effectOf(rules, one) === effect);
    const power = card && words.power(rules, card);
    return power ? [[EFFECT_SPECS[effect].sign, power.sentence]] : [];
  });
  return [["+2", t("helpDamage")], ...effects, ["XB★ XR☆", `${words.card("XB")}, ${words.card("XR")}`]];
}

function help(context: Context, view: TableView): Section[] {
  const { t } = context.wording;
  const online: Entry[] = [
    ["T", t("helpSay")],
    ["J", t("helpSit")],
  ];
  const keys: Entry[] = [
    ["← →", t("helpArrows")],
    ["↑ ↓ Tab", t("helpTab")],
    ["Enter", t("helpEnter")],
    [t("space"), t("helpSpace")],
    ["D", t("helpDraw")],
    ["C", t("helpCall")],
    ["X", t("helpCatch")],
    ["H", t("helpHint")],
    ["S", t("helpSort")],
    ["R", t("helpRules")],
    ["L", t("helpLog")],
    ["N", t("helpNext")],
    ["W", t("helpRecord")],
    ...(context.online ? online : []),
    ["/", t("helpSlash")],
    ["Q", t("helpQuit")],
  ];
  return [
    { title: t("helpKeys"), entries: keys },
    { title: t("helpSigns"), entries: signsHelp(context, view) },
    ...typingHelp(context),
  ];
}

function sectionsOf(context: Context, view: TableView, name: Page["name"]): Section[] {
  const { wording } = context;
  if (name === "help") return help(context, view);
  if (name === "rules") return rulesPage(view, wording);
  if (name === "chat") return [{ title: wording.t("chat"), entries: chatLines(context, view) }];
  return [{ title: wording.t("logTitle"), entries: moveLines(view, wording) }];
}

function layOut({ title, entries }: Section, width: number): PageLine[] {
  const column = widest(entries.map((entry) => (typeof entry === "string" ? "" : entry[0]))) + 2;
  const lines = entries.flatMap((entry): PageLine[] => {
    const [term, meaning, indent] = typeof entry === "string" ? ["·", entry, 2] : [...entry, column];
    return wrap(meaning, width - indent).map((text, row) => ({ term: fit(row === 0 ? term : "", indent), text }));
  });
  return [{ heading: true, text: title }, ...lines];
}

export function pageLines(context: Context, { view, size }: Scene, name: Page["name"]): PageLine[] {
  return sectionsOf(context, view, name)
    .flatMap((section) => [{ text: "" }, ...layOut(section, size.columns - 2)])
    .slice(1);
}

/** The rows between the header and the footer's two lines. */
export function pageRows({ rows }: Size): number {
  return Math.max(1, rows - 3);
}

export function lastScroll(context: Context, scene: Scene, name: Page["name"]): number {
  return Math.max(0, pageLines(context, scene, name).length - pageRows(scene.size));
}
