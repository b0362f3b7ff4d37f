import type { Translation } from "../../catalogue.ts";
import type en from "./en.ts";

export default {
  seat: "Plaats {{seat}}",
  title_one: "{{rules}}: {{names}}; 1 zet",
  title_other: "{{rules}}: {{names}}; {{count}} zetten",
  holds: "{{name}} heeft: {{cards}}",
  top: "Bovenste kaart: {{card}}",
  places: "Uitslag",
  step: "Enter toont de volgende zet; q stopt.",
  chances: "Winkans van het delen tot het einde, met alle handen open",
  costliest: "De zetten die het meest kostten",
  none: "Geen enkele zet was duidelijk slechter dan een andere.",
  mistake: "Zet {{number}}, {{name}}: {{grade}}",
  played: "Gekozen: {{move}} ({{percent}}% winkans)",
  better: "Beter: {{move}} ({{percent}}% winkans, +{{points}})",
  tally: "{{name}}: keuzes {{decisions}}, dure zetten {{mistakes}}",
  fairly: "Elke zet wordt alleen beoordeeld op wat de speler kon weten.",
  "grade.inaccuracy": "slordigheid",
  "grade.mistake": "fout",
  "grade.blunder": "grote fout",
} satisfies Translation<typeof en>;
