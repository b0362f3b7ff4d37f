// The JSON Schema of a rule file, for editors to complete and check it. It has the proper spellings only.
import { ALL_RANKS, PACK, RANKS } from "../cards.ts";
import { MIN_PLAYERS, PLAYER_COUNTS, type ValueSpec } from "../mechanisms/mechanism.ts";
import { OPTION_NAMES, OPTION_SPECS } from "../mechanisms/registry.ts";
import { RULES_FORMAT } from "./read-options.ts";
import { PRESET_NAMES } from "./rules.ts";

/** In a list, a rank may be a number or a string. */
function withNumbers(names: readonly string[]): (string | number)[] {
  return [...names, ...names.map(Number).filter(Boolean)];
}

function anyOf(schemas: readonly object[]): object {
  return schemas.length === 1 ? schemas[0]! : { anyOf: schemas };
}

function schemaOf(spec: ValueSpec): object {
  if (spec.type === "map") {
    // Editors complete the keys from `propertyNames`.
    return {
      type: "object",
      propertyNames: { enum: [...ALL_RANKS, ...PACK] },
      additionalProperties: schemaOf(spec.entry),
    };
  }
  if (spec.type === "list") {
    const items = spec.leastRanks ? { enum: withNumbers(RANKS) } : { $ref: "#/definitions/rankOrCard" };
    return anyOf([...(spec.word ? [{ const: spec.word }] : []), { type: "array", items, minItems: spec.leastRanks }]);
  }
  const { choices, range, byPlayers } = spec;
  const plain = [
    ...(choices.length > 0 ? [{ enum: choices }] : []),
    ...(range ? [{ type: "integer", minimum: range[0], maximum: range[1] }] : []),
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
    return [
      name,
      {
        description: doc.replace(/\[(.+?)\]\((.+?)\)/g, "$1 (docs/rules.md$2)").replace(/[_`]/g, ""),
        ...schemaOf(values),
      },
    ] as const;
  });
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "One Card rule file",
    type: "object",
    additionalProperties: false,
    properties: {
      $schema: { type: "string" },
      format: { description: "The version of the file's format", const: RULES_FORMAT },
      name: { description: "What the rules are called", type: "string" },
      preset: {
        description: "The rules to start from; null if every option is given",
        enum: [...PRESET_NAMES, null],
        default: "classic",
      },
      ...Object.fromEntries(options),
    },
    definitions: { rankOrCard: { enum: withNumbers([...ALL_RANKS, ...PACK]) } },
  };
}
