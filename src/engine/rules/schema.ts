// The JSON Schema of a rule file, for editors to complete and check it. It has the proper spellings only.
import { ALL_RANKS, PACK, RANKS } from "../cards.ts";
import { MIN_PLAYERS, PLAYER_COUNTS, type SettingValues, type ValueSpec } from "../mechanisms/mechanism.ts";
import { OPTION_SPECS } from "../descriptions/registry.ts";
import { OPTION_NAMES } from "../mechanisms/registry.ts";
import { isPartName } from "../parts/card-parts.ts";
import { PART_DOCS } from "../parts/docs.ts";
import { EFFECTS } from "../parts/effects.ts";
import { CONDITION_SETTINGS, type PartSpec } from "../parts/part.ts";
import { PART_NAMES, PART_SPECS } from "../parts/registry.ts";
import { READABLE_FORMATS } from "./read-options.ts";
import { PRESET_NAMES } from "./rules.ts";

/** In a list, a rank may be a number or a string. */
function withNumbers(names: readonly string[]): (string | number)[] {
  return [...names, ...names.map(Number).filter(Boolean)];
}

function anyOf(schemas: readonly object[]): object {
  return schemas.length === 1 ? schemas[0]! : { anyOf: schemas };
}

const PART = { $ref: "#/definitions/part" };
const PARTS = { type: "array", items: PART };

function partSchema(name: string, own: PartSpec<Record<string, unknown>>["settings"], description: string): object {
  const [first, ...others] = [...Object.entries(own), ...Object.entries(CONDITION_SETTINGS)].map(
    ([key, { values }]) => [key, schemaOf(values)] as const,
  );
  const hasOwn = Object.keys(own).length > 0;
  const value = { description, anyOf: [{ const: true }, ...(hasOwn ? [first![1]] : [])] };
  const properties = { [name]: value, ...Object.fromEntries(hasOwn ? others : [first!, ...others]) };
  return { type: "object", required: [name], additionalProperties: false, properties };
}

function partsSchema(): object {
  const names = [...new Set([...PART_NAMES, ...EFFECTS])];
  const maps = names.map((name) =>
    isPartName(name)
      ? partSchema(name, PART_SPECS[name].settings, plainText(PART_DOCS[name]))
      : partSchema(name, {}, name),
  );
  return { anyOf: [{ enum: names }, ...maps] };
}

/** A doc string without its Markdown. */
export function plainText(doc: string): string {
  return doc.replace(/\[(.+?)\]\((.+?)\)/g, "$1 (docs/rules.md$2)").replace(/[_`]/g, "");
}

function schemaOf(spec: ValueSpec | SettingValues): object {
  if (spec.type === "parts") return { type: "array", items: PARTS, minItems: 2, maxItems: 2 };
  if (spec.type === "several")
    return anyOf([{ const: spec.word }, { type: "array", items: { enum: spec.choices }, minItems: 1 }]);
  if (spec.type === "map") {
    // Editors complete the keys from `propertyNames`.
    return {
      type: "object",
      propertyNames: { enum: [...ALL_RANKS, ...PACK] },
      additionalProperties: schemaOf(spec.entry),
    };
  }
  if (spec.type === "list") {
    const card = spec.leastRanks ? { enum: withNumbers(RANKS) } : { $ref: "#/definitions/rankOrCard" };
    const items = spec.words ? anyOf([card, { enum: spec.words }]) : card;
    return anyOf([...(spec.word ? [{ const: spec.word }] : []), { type: "array", items, minItems: spec.leastRanks }]);
  }
  const { choices, range, byPlayers } = spec;
  const plain = [
    ...(choices.length > 0 ? [{ enum: choices }] : []),
    ...(range ? [{ type: "integer", minimum: range[0], maximum: range[1] }] : []),
    ...(spec.orParts ? [PARTS, PART] : []),
  ];
  const table = {
    type: "object",
    propertyNames: { enum: PLAYER_COUNTS.map(String) },
    required: [String(MIN_PLAYERS)],
    additionalProperties: anyOf(plain),
  };
  return anyOf(byPlayers ? [...plain, table] : plain);
}

export function ruleFileSchema(): object {
  const options = OPTION_NAMES.map((name) => {
    const { doc, values } = OPTION_SPECS[name];
    return [name, { description: plainText(doc), ...schemaOf(values) }] as const;
  });
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "One Card rule file",
    type: "object",
    additionalProperties: false,
    properties: {
      $schema: { type: "string" },
      format: { description: "The version of the file's format", enum: READABLE_FORMATS },
      name: { description: "What the rules are called", type: "string" },
      preset: {
        description: "The rules to start from; null if every option is given",
        enum: [...PRESET_NAMES, null],
        default: "classic",
      },
      ...Object.fromEntries(options),
    },
    definitions: { rankOrCard: { enum: withNumbers([...ALL_RANKS, ...PACK]) }, part: partsSchema() },
  };
}
