import { useState, type ReactNode } from "react";
import { cardsOfRank, rankOf, type Card } from "../../../engine/cards.ts";
import { SECTIONS } from "../../../engine/descriptions/description.ts";
import { OPTION_SPECS } from "../../../engine/descriptions/registry.ts";
import { EFFECT_SPECS, type Effect, type OptionName } from "../../../engine/mechanisms/registry.ts";
import { writtenPartsOf } from "../../../engine/parts/card-parts.ts";
import { differsIn, entriesOf, withEntries, withPower } from "../../../engine/rules/edits.ts";
import { isIdle } from "../../../engine/rules/facts.ts";
import { PRESETS } from "../../../engine/rules/presets.ts";
import { cardsInPlay, effectOf, EFFECTS, isSpecial, type Options } from "../../../engine/rules/rules.ts";
import { EDITOR_MESSAGES } from "../../../text/compiled/editor.ts";
import { GAME_MESSAGES } from "../../../text/compiled/game.ts";
import { RULE_WORDS, TOLD_OPTIONS } from "../../../text/rule-words.ts";
import { useText } from "../../state/language.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Panel } from "../../ui/Page.tsx";
import { Switch } from "../../ui/Switch.tsx";
import { TextField } from "../../ui/TextField.tsx";
import { Badge } from "./Badge.tsx";
import { CardPicker } from "./CardPicker.tsx";
import { Conflicts } from "./Conflicts.tsx";
import type { Editing } from "./editing.ts";
import { Fan } from "../../cards/Fan.tsx";
import { OptionControl } from "./OptionControls.tsx";
import "./Options.css";
import { RULE_SEARCH, type Found } from "./search.ts";

const SHORTCUTS = EFFECTS.filter((effect) => EFFECT_SPECS[effect].replaces !== undefined);

function Row({
  picture,
  changed,
  children,
}: {
  picture?: ReactNode;
  changed: boolean;
  children: ReactNode;
}): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  return (
    <li className="editor-option stack stack-tight">
      {picture && (
        <span className="rules-picture" aria-hidden="true">
          {picture}
        </span>
      )}
      {children}
      {changed && <span className="rules-tag">{t("changed")}</span>}
    </li>
  );
}

function OptionRow({ option, ...editing }: Editing & { readonly option: OptionName }): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const ruleWords = useText(RULE_WORDS);
  const { rules, base } = editing;
  const { picture, needs } = OPTION_SPECS[option];
  return (
    <Row
      changed={differsIn(rules, base, option)}
      picture={
        picture && ("icon" in picture ? <Badge {...picture} /> : <Fan cards={picture} rules={PRESETS.classic} />)
      }
    >
      <OptionControl {...editing} option={option} />
      {needs && isIdle(rules, option) && (
        <p className="soft rules-idle">
          {t("idle")} {ruleWords.phrase(rules, { key: `needs.${needs.lacks}` })}
        </p>
      )}
      <Conflicts rules={rules} option={option} />
    </Row>
  );
}

function holdersOf(rules: Options, effect: string | undefined): Card[] {
  return cardsInPlay(rules).filter((card) => effectOf(rules, card) === effect);
}

/** An effect, and the cards that have it. Switched on, it goes to those whose effect it replaces, or to a plain rank. */
function EffectRow({ rules, base, onChange, effect }: Editing & { readonly effect: Effect }): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const game = useText(GAME_MESSAGES);
  const holders = holdersOf(rules, effect);
  const replaced = holdersOf(rules, EFFECT_SPECS[effect].replaces);
  const plain = cardsInPlay(rules).find((card) => cardsOfRank(rankOf(card)).every((one) => !isSpecial(rules, one)));
  const first = replaced.length > 0 ? replaced : cardsOfRank(rankOf(plain ?? cardsInPlay(rules)[0] ?? "AS"));

  function give(cards: readonly Card[]): void {
    const added = withPower(
      rules,
      base,
      cards.filter((card) => !holders.includes(card)),
      effect,
    );
    const restore = (changed: Options, card: Card): Options =>
      withEntries(changed, [card], entriesOf(effectOf(base, card) === effect ? [] : writtenPartsOf(base, card)));
    onChange(holders.filter((card) => !cards.includes(card)).reduce(restore, added));
  }

  return (
    <Row picture={<Badge power={effect} />} changed={String(holders) !== String(holdersOf(base, effect))}>
      <Switch
        label={game(`label.${effect}`)}
        hint={game(`power.${effect}`)}
        checked={holders.length > 0}
        onChange={(on) => give(on ? first : [])}
      />
      {holders.length > 0 && (
        <CardPicker label={t("which")} among={cardsInPlay(rules)} picked={holders} onChange={give} />
      )}
    </Row>
  );
}

function Rows({ options, effects, ...editing }: Editing & Found): ReactNode {
  return (
    <ul className="editor-options">
      {options.map((option) => (
        <OptionRow key={option} {...editing} option={option} />
      ))}
      {effects.map((effect) => (
        <EffectRow key={effect} {...editing} effect={effect} />
      ))}
    </ul>
  );
}

/** The popular options in view, and the others folded away by subject, or found by a search. */
export function OptionGroups(editing: Editing): ReactNode {
  const { rules, base } = editing;
  const t = useText(EDITOR_MESSAGES);
  const search = useText(RULE_SEARCH);
  // What was found stays until the next letter, even if an edit changes the words that it was found by.
  const [{ query, found }, setSearch] = useState<{ query: string; found: Found | null }>({ query: "", found: null });
  const isChanged = (option: OptionName): boolean => differsIn(rules, base, option);
  const optionsOf = (group: string): OptionName[] =>
    TOLD_OPTIONS.filter(
      (option) => OPTION_SPECS[option].group === group && (!isIdle(rules, option) || isChanged(option)),
    );

  return (
    <>
      <Panel title={t("group.common")}>
        <Rows {...editing} options={optionsOf("common")} effects={SHORTCUTS} />
      </Panel>
      <Panel title={t("more")} className="rules-more">
        <TextField
          type="search"
          label={t("search")}
          hideLabel
          placeholder={t("search")}
          maxLength={40}
          value={query}
          onChange={(typed) => setSearch({ query: typed, found: search(rules, typed) })}
        />
        <p role="status" className="soft">
          {found && t("found", { count: found.options.length + found.effects.length })}
        </p>
        {found ? (
          <Rows {...editing} {...found} />
        ) : (
          <div>
            {SECTIONS.filter((group) => optionsOf(group).length > 0).map((group) => (
              <details key={group} className="rules-group">
                <summary className="rules-fold">
                  <h3>{t.lookup(`group.${group}`)}</h3>
                  {optionsOf(group).some(isChanged) && <span className="rules-tag">{t("changed")}</span>}
                  <Icon name="down" />
                </summary>
                <Rows {...editing} options={optionsOf(group)} effects={[]} />
              </details>
            ))}
          </div>
        )}
      </Panel>
    </>
  );
}
