import type { WrittenPart } from "../mechanisms/mechanism.ts";
import type { PartSpec } from "./part.ts";

export const either: PartSpec<{ options: readonly (readonly WrittenPart[])[] }> = {
  settings: { options: { values: { type: "parts", options: true }, default: [["skip"], ["reverse"]] } },
  icon: "fork",
  sign: "⑂",
  claims: () => ["option"],
  branches: ({ options }) => options,
  compile({ options }, build) {
    const chosen = build.opening ? "#1" : build.choose("option", ["#1", "#2"]);
    build.add(options[chosen === "#1" ? 0 : 1]!);
  },
};
