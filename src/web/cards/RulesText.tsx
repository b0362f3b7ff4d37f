import type { ReactNode } from "react";
import type { Options } from "../../engine/rules/rules.ts";
import { RULE_WORDS } from "../../text/rule-words.ts";
import { useText } from "../state/language.ts";
import { CardFace } from "./CardFace.tsx";
import "./RulesText.css";

interface Props {
  readonly rules: Options;
  /** The number of players for whom the deal is described. */
  readonly players?: number;
  /** The sections' headings are one level below the heading around them. */
  readonly heading?: "h2" | "h3";
}

/** A rule set in words, with a picture of each special card. */
export default function RulesText({ rules, players, heading: Heading = "h3" }: Props): ReactNode {
  const words = useText(RULE_WORDS);
  const powers = words.powers(rules).map(({ cards: [card], name, isLabelled, label, sentence }) => (
    <li key={name}>
      <span className="rules-text-card">{card && <CardFace card={card} rules={rules} />}</span>
      <p>
        <strong>{isLabelled ? `${name} · ${label}` : name}</strong> {sentence}
      </p>
    </li>
  ));
  return (
    <div className="rules-text">
      {words.sections(rules, players).map(({ id, title, lines }) => (
        <section key={id} data-section={id}>
          <Heading>{title}</Heading>
          <ul>{id === "cards" ? powers : lines.map((line) => <li key={line}>{line}</li>)}</ul>
        </section>
      ))}
    </div>
  );
}
