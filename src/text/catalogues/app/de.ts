import type { Translation } from "../../catalogue.ts";
import type en from "./en.ts";

export default {
  name: "One Card",
  back: "Zurück",
  close: "Schließen",
  dismiss: "Meldung schließen",
  cancel: "Abbrechen",
  less: "Weniger: {{label}}",
  more: "Mehr: {{label}}",
  copied: "Kopiert",
  copyByHand: "Kopiere das hier:",
  download: "Herunterladen",
  home: "Zum Startbildschirm",
  reload: "Neu laden",
  notFound: "Hier ist nichts",
  notFoundHelp: "Dieser Link führt nirgendwohin. Vielleicht fehlt ein Stück davon.",
  crashed: "Etwas ist schiefgegangen",
  crashedHelp:
    "Diese Ansicht ließ sich nicht anzeigen. Prüfe deine Verbindung und lade neu; alles Gespeicherte ist noch da.",
  damagedGame: "Dein gespeichertes Spiel war beschädigt und wurde beiseitegelegt.",
  damaged: "Auf diesem Gerät Gespeichertes war beschädigt und wurde beiseitegelegt.",
  newer: "Hier hat eine neuere Version von One Card etwas gespeichert. Es bleibt unberührt, bis du aktualisierst.",
  unsaved:
    "Der Speicher dieses Browsers ist gesperrt oder voll. Du kannst weiterspielen, aber Änderungen gehen beim Schließen der Seite verloren.",
} satisfies Translation<typeof en>;
