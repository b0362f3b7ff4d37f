import type { Translation } from "../../catalogue.ts";
import type en from "./en.ts";

export default {
  name: "One Card",
  back: "Terug",
  close: "Sluiten",
  dismiss: "Melding sluiten",
  cancel: "Annuleren",
  less: "Minder: {{label}}",
  more: "Meer: {{label}}",
  copied: "Gekopieerd",
  copyByHand: "Kopieer dit:",
  download: "Downloaden",
  home: "Naar het beginscherm",
  reload: "Opnieuw laden",
  notFound: "Hier is niets",
  notFoundHelp: "Deze link leidt nergens heen. Misschien is er een stuk afgevallen.",
  crashed: "Er ging iets mis",
  crashedHelp:
    "Dit scherm kon niet worden getoond. Controleer je verbinding en laad opnieuw; wat je hebt bewaard is er nog.",
  damagedGame: "Je bewaarde spel was beschadigd en is apart gezet.",
  damaged: "Iets wat op dit apparaat was bewaard, was beschadigd en is apart gezet.",
  newer: "Hier is iets bewaard door een nieuwere versie van One Card. Het blijft staan tot je bijwerkt.",
  unsaved:
    "De opslag van deze browser is geblokkeerd of vol. Je kunt doorspelen, maar wijzigingen gaan verloren als je de pagina sluit.",
} satisfies Translation<typeof en>;
