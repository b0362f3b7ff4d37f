import type { Translation } from "../../catalogue.ts";
import type en from "./en.ts";

export default {
  name: "One Card",
  back: "Takaisin",
  close: "Sulje",
  dismiss: "Sulje ilmoitus",
  cancel: "Peruuta",
  less: "Vähennä: {{label}}",
  more: "Lisää: {{label}}",
  copied: "Kopioitu",
  copyByHand: "Kopioi tämä:",
  download: "Lataa",
  home: "Alkuun",
  reload: "Lataa uudelleen",
  notFound: "Täällä ei ole mitään",
  notFoundHelp: "Tämä linkki ei vie minnekään. Osa siitä on voinut jäädä pois.",
  crashed: "Jokin meni vikaan",
  crashedHelp: "Näkymää ei voitu näyttää. Tarkista yhteys ja lataa sivu uudelleen. Tallennetut tiedot ovat tallessa.",
  damagedGame: "Tallennettu peli oli vioittunut, joten se siirrettiin syrjään.",
  damaged: "Osa laitteen tallennuksista oli vioittunut, joten se siirrettiin syrjään.",
  newer: "Osa tiedoista on tallennettu One Cardin uudemmalla versiolla. Ne säilyvät ennallaan, kunnes päivität.",
  unsaved:
    "Selaimen tallennustila on estetty tai täynnä. Voit jatkaa peliä, mutta muutokset katoavat, kun suljet sivun.",
} satisfies Translation<typeof en>;
