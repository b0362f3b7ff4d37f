import type { Translation } from "../../catalogue.ts";
import type en from "./en.ts";

export default {
  touch: "Finger und Maus",
  touchPlay:
    "Tippe auf eine Karte oder zieh sie auf den Tisch, um sie zu legen. Tippe zum Ziehen auf den Nachziehstapel.",
  touchPower:
    "Halte eine Karte gedrückt, klicke sie rechts an oder tippe auf die oberste Karte, um ihre Wirkung zu sehen.",
  touchSeat: "Tippe auf eine Person, um den ganzen Namen und den Spielstand zu sehen.",
  keyboard: "Tastatur",
  keyMove: "Durch die Hand gehen",
  keyPlayable: "Zu einer spielbaren Karte springen",
  keyPlay: "Die Karte legen oder zum Satz nehmen",
  keyMain: "Die Haupttaste: ziehen, passen oder den Satz legen",
  keySuit: "Pik, Herz, Karo oder Kreuz wünschen",
  keyCancel: "Die Karten zurückstecken",
  keyCall: "Die letzte Karte ansagen",
  keyCatch: "Jemanden ohne Ansage erwischen",
  keyPower: "Was diese Karte bewirkt",
  keyTable: "Den Tisch zusammenfassen",
  keyHint: "Tipp",
  keySort: "Nach Farbe oder Wert sortieren",
  keyLog: "Alle Züge",
  keyRules: "Regeln an diesem Tisch",
  keyMute: "Ton an oder aus",
  keyKeys: "Diese Liste",
} satisfies Translation<typeof en>;
