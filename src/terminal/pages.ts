// The longer texts: help, rules, moves and chat.
import { LEVELS } from "../bots/levels.ts";
import { nameOf, namesOf } from "../presenter/people.ts";
import { heardChat } from "../presenter/news.ts";
import { scoreSheetOf } from "../presenter/points.ts";
import { countingOf } from "../engine/rules/rules.ts";
import { REACTIONS } from "../table/state.ts";
import type { TableView } from "../table/view.ts";
import type { LogLine } from "../text/log.ts";
import { nearestPreset } from "../text/nearest-preset.ts";
import type { Reply } from "./actions.ts";
import { SETTING_COMMANDS } from "./commands.ts";
import type { Context } from "./context.ts";
import { chatText } from "./sentences.ts";
import type { Entry, Section, Wording } from "./wording.ts";

function typingHelp({ wording: { t }, online }: Context): Section[] {
  const anywhere: Entry[] = [
    ["5H", t("helpCard")],
    ["5H 5S", t("helpSet")],
    ["7H>S", t("helpSuit")],
    ["JH>7, 7H>@2", t("helpChoice")],
    ["5H!", t("helpWithCall")],
    ["draw, pass", t("helpDraw")],
    ["call", t("helpCall")],
    ["catch", t("helpCatch")],
    ["hint", t("helpHint")],
    [">S", t("helpNameSuit")],
    ["give 5H", t("helpGive")],
    ["table", t("helpTable")],
    ["card 7H", t("helpPower")],
    ["rules", t("helpRules")],
    ["log", t("helpLog")],
    ["score", t("helpScore")],
    ["next", t("helpNext")],
    ["review", t("helpReview")],
    ["save [FILE]", t("helpRecord")],
    ["quit", t("helpQuit")],
  ];
  if (online === null) return [{ title: t("helpTyping"), lines: anywhere }];
  const withOthers: Entry[] = [
    ["invite", t("helpInvite")],
    ["say TEXT", t("helpSay")],
    ["react clap", t("helpReact", { choices: REACTIONS.join(", ") })],
    ["chat", t("helpChat")],
    ["mute NAME", t("helpMute")],
    ["name NAME", t("helpName")],
    ["sit, stand", t("helpSit")],
    ["claim NAME", t("helpClaim")],
    ["allow, deny NAME", t("helpAllow")],
    ["unready", t("helpUnready")],
    ["idle NAME, back", t("helpIdle")],
    ["transfer", t("helpTransfer")],
    ["leave", t("helpLeave")],
  ];
  const hosting: Entry[] = [
    ["bot [LEVEL]", t("helpBot", { choices: LEVELS.join(", ") })],
    ["remove NAME", t("helpRemove")],
    ["let-in NAME", t("helpLetIn")],
    ["lock, unlock", t("helpLock")],
    ["list, unlist", t("helpList")],
    ["call-off", t("helpCallOff")],
    ["set clock 30", t("helpSetting", { choices: SETTING_COMMANDS.join(", ") })],
  ];
  return [
    { title: t("helpTyping"), lines: [...anywhere, ...withOthers] },
    { title: t("helpHosting"), lines: hosting },
  ];
}

/** The rules of the round being played, or else of the next. */
function rulesPage(view: TableView, { ruleWords }: Wording): Section<string>[] {
  const playing = view.status === "playing" ? view.round : null;
  const players = playing?.sizes.length ?? Math.max(2, view.seating.length);
  return ruleWords.sections(playing?.rules ?? view.settings.rules, players);
}

/** What a guest most needs to know: how the rules differ from a preset, and what the cards do. */
export function rulesInBrief({ settings: { rules } }: TableView, { ruleWords }: Wording): Section<string>[] {
  const preset = nearestPreset(rules);
  const changes = { title: ruleWords.changesTitle(preset), lines: ruleWords.changes(rules, preset) };
  const cards = ruleWords.sections(rules).filter(({ id }) => id === "cards");
  return [changes, ...cards].filter(({ lines }) => lines.length > 0);
}

/** The round's events from `since` on, as sentences. A negative `since` counts from the end. */
export function logOf(view: TableView, { words }: Wording, since = 0, spoken = false): LogLine[] {
  if (view.round === null) return [];
  const { history, rules, seat } = view.round;
  const from = since < 0 ? Math.max(0, history.length + since) : since;
  return words.log(history, { rules, names: namesOf(view), me: seat, spoken, from });
}

export function moveLines(...of: Parameters<typeof logOf>): string[] {
  return logOf(...of).map(({ text }) => text);
}

/** The lines after the one with the id `after`. */
export function chatLines({ muted, wording }: Context, view: TableView, after = -1): string[] {
  return heardChat(view, (player) => muted.has(player)).flatMap((line) =>
    line.id > after ? chatText(line, wording) : [],
  );
}

/** Each player's points, round by round; in a match on wins, their wins. */
function scorePage(view: TableView, { t }: Wording): Section[] {
  const onPoints = countingOf(view.settings.rules) !== "wins";
  const lines = scoreSheetOf(view).map(({ player, points }): Entry => {
    const rounds = points.length > 1 ? ` (${points.map((got) => got ?? "–").join(", ")})` : "";
    return [
      nameOf(player),
      onPoints ? t("points", { count: player.points }) + rounds : t("wins", { count: player.wins }),
    ];
  });
  return [{ title: t("scoreTitle"), lines }];
}

/** What a page says, unless a front end has its own way to tell it. */
export function sectionsOf(
  context: Context,
  view: TableView,
  page: Exclude<Reply["page"], "table" | undefined>,
): readonly Section[] {
  const { wording } = context;
  if (typeof page !== "string") return page;
  if (page === "help") return typingHelp(context);
  if (page === "rules") return rulesPage(view, wording);
  if (page === "score") return scorePage(view, wording);
  if (page === "chat") return [{ title: wording.t("chat"), lines: chatLines(context, view) }];
  return [{ title: wording.t("logTitle"), lines: moveLines(view, wording) }];
}
