import type { ReactNode } from "react";
import type { PresetName } from "../../../engine/rules/rules.ts";
import { EDITOR_MESSAGES } from "../../../text/compiled/editor.ts";
import { WORDS } from "../../../text/words.ts";
import { useText } from "../../state/language.ts";
import { linkTo, navigate } from "../../platform/navigation.ts";
import { StorageNote } from "../../features/files/StorageNote.tsx";
import { presetChoice, savedChoice } from "../../state/chosen-rules.ts";
import { Button } from "../../ui/Button.tsx";
import type { IconName } from "../../ui/Icon.tsx";
import { Panel } from "../../ui/Page.tsx";
import { download, shareLink } from "../../ui/share.ts";
import { MORE_ICONS } from "../../ui/more-icons.ts";
import { toast } from "../../platform/toast.ts";
import { setUnsaved } from "../../state/unsaved-rules.ts";
import { reveal } from "./editing.ts";
import { cleanName, keepRules, twinsOf } from "../../state/save-rules.ts";
import { packRules, type NamedRules } from "../../state/rule-link.ts";
import { rulesRoute, usePlayWith } from "./routes.tsx";
import { savedRules, type SavedRules } from "../../state/saved-rules.ts";

/** The rules being edited, as saving and sharing need them. */
export interface SaveAndShare extends NamedRules {
  readonly source: string;
  /** The id of the saved rules that are being edited, if any. */
  readonly id: string | undefined;
  readonly preset: PresetName;
  readonly valid: boolean;
  /** Whether the rules or their name have unsaved changes. */
  readonly edited: boolean;
}

/** Saves, and moves the editor to the saved rules. */
function store({ source, id, name, ruleSet }: SaveAndShare, fallbackName: string): SavedRules {
  const saved = keepRules({ id, name: cleanName(name) || fallbackName, ruleSet });
  setUnsaved(source, null);
  navigate(rulesRoute(`id=${saved.id}`), { replace: true });
  return saved;
}

async function exportFile({ name, ruleSet }: NamedRules): Promise<void> {
  const { formatRuleFile } = await import("../../../engine/rules/rule-file.ts");
  const fileName = name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "rules";
  download(`${fileName}.json`, formatRuleFile(ruleSet, name || undefined));
}

export function SharePanel(edit: SaveAndShare): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const { source, id, valid, edited } = edit;
  const named = { name: cleanName(edit.name), ruleSet: edit.ruleSet };
  const query = `link=${packRules(named)}`;
  const offerUndo = (text: string, run: () => void): void => toast(text, { action: { label: t("undo"), run } });

  function saveCopy(): void {
    toast(t("wasSaved", { name: store({ ...edit, id: undefined }, t("defaultName")).name }));
  }

  function discard(): void {
    setUnsaved(source, null);
    offerUndo(t("wasReset"), () => setUnsaved(source, edit));
  }

  function remove(): void {
    const removed = savedRules.get().find((rules) => rules.id === id);
    navigate(rulesRoute(), { replace: true });
    savedRules.set(savedRules.get().filter((rules) => rules !== removed));
    setUnsaved(source, null);
    if (removed === undefined) return;
    offerUndo(t("deleted", { name: removed.name }), () => {
      keepRules(removed);
      if (edited) setUnsaved(source, edit);
    });
  }

  const share = (): void => void shareLink({ url: linkTo(`/rules?${query}`), title: named.name || t("title") });
  const action = (icon: IconName, label: string, run: () => void, possible = true): ReactNode => (
    <Button icon={icon} disabled={!possible} onClick={run}>
      {label}
    </Button>
  );
  return (
    <Panel title={t("keep")}>
      <div className="rules-actions">
        {action(MORE_ICONS.share, t("share"), share, valid)}
        {action(MORE_ICONS.print, t("sheet"), () => navigate(`/rules/sheet?${query}`), valid)}
        {action("people", t("compare"), () => navigate(rulesRoute(`compare&${query}`)), valid)}
        {action("download", t("export"), () => void exportFile(named), valid)}
        {id !== undefined && action(MORE_ICONS.copy, t("saveCopy"), saveCopy, valid)}
        {edited && action("close", t("discard"), discard)}
        {id !== undefined && action(MORE_ICONS.trash, t("delete"), remove)}
      </div>
      {id !== undefined && <StorageNote />}
    </Panel>
  );
}

/** The bar with Save and Play, which stays at the foot of the screen. */
export function PlayBar({ changes, ...edit }: SaveAndShare & { readonly changes: number }): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const base = useText(WORDS).preset(edit.preset);
  const isSaved = edit.id !== undefined && !edit.edited;
  const isPreset = Object.keys(edit.ruleSet).every((key) => key === "preset") && edit.name === "";

  const name = cleanName(edit.name) || t("defaultName");
  const { play: playWith, question } = usePlayWith();
  // A link that is opened a second time brings rules that are saved already.
  const twin = (): string | undefined => twinsOf(edit.ruleSet).find((other) => other.name === name)?.id;
  const save = (): SavedRules => store({ ...edit, id: edit.id ?? twin() }, name);

  function play(): void {
    if (isPreset && edit.id === undefined) {
      setUnsaved(edit.source, null);
      playWith(presetChoice(edit.preset));
    } else {
      playWith(savedChoice(save()));
    }
  }

  if (!edit.valid) {
    return (
      <div className="rules-bar paper">
        <Button icon="warning" className="rules-bar-note" onClick={() => reveal(".rules-editor .notice-problem")}>
          {t("conflict.blocked")}
        </Button>
      </div>
    );
  }
  return (
    <div className="rules-bar paper">
      <Button variant="quiet" className="rules-bar-note" onClick={() => reveal(".rules-changes")}>
        {changes > 0 ? t("count", { count: changes }) : base}
      </Button>
      <Button aria-disabled={isSaved} onClick={() => isSaved || toast(t("wasSaved", { name: save().name }))}>
        {t(isSaved ? "saved" : "save")}
      </Button>
      <Button variant="primary" onClick={play}>
        {t("play")}
      </Button>
      {question}
    </div>
  );
}
