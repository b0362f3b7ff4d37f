import type { Translation } from "../../catalogue.ts";
import type en from "./en.ts";

export default {
  seat: "Platz {{seat}}",
  title_one: "{{rules}}: {{names}}; 1 Zug",
  title_other: "{{rules}}: {{names}}; {{count}} Züge",
  holds: "{{name}} hat: {{cards}}",
  top: "Oberste Karte: {{card}}",
  places: "Ergebnis",
  step: "Enter zeigt den nächsten Zug, q beendet.",
  chances: "Gewinnchance vom Geben bis zum Ende, bei offenen Karten",
  costliest: "Die teuersten Züge",
  none: "Kein Zug war klar schlechter als ein anderer.",
  mistake: "Zug {{number}}, {{name}}: {{grade}}",
  played: "Gewählt: {{move}} ({{percent}} % Gewinnchance)",
  better: "Besser: {{move}} ({{percent}} % Gewinnchance, +{{points}})",
  tally: "{{name}}: Entscheidungen {{decisions}}, teure Züge {{mistakes}}",
  fairly: "Jeder Zug wird nur danach beurteilt, was man dabei wissen konnte.",
  "grade.inaccuracy": "Ungenauigkeit",
  "grade.mistake": "Fehler",
  "grade.blunder": "grober Fehler",
} satisfies Translation<typeof en>;
