import type { Translation } from "../../catalogue.ts";
import type en from "./en.ts";

export default {
  seat: "Paikka {{seat}}",
  title_one: "{{rules}}: {{names}}; 1 siirto",
  title_other: "{{rules}}: {{names}}; {{count}} siirtoa",
  holds: "Pelaajan {{name}} käsi: {{cards}}",
  top: "Päällimmäinen kortti: {{card}}",
  places: "Tulos",
  step: "Enter näyttää seuraavan siirron, q lopettaa.",
  chances: "Voittomahdollisuus jaosta loppuun, kun kaikki kädet tunnetaan",
  costliest: "Kalleimmat siirrot",
  none: "Mikään siirto ei ollut selvästi muita huonompi.",
  mistake: "Siirto {{number}}, {{name}}: {{grade}}",
  played: "Valittu: {{move}} (voittomahdollisuus {{percent}} %)",
  better: "Parempi: {{move}} (voittomahdollisuus {{percent}} %, +{{points}})",
  tally: "{{name}}: valintoja {{decisions}}, kalliita {{mistakes}}",
  fairly: "Siirto arvioidaan vain sen perusteella, mitä pelaaja saattoi tietää.",
  "grade.inaccuracy": "epätarkkuus",
  "grade.mistake": "virhe",
  "grade.blunder": "paha virhe",
} satisfies Translation<typeof en>;
