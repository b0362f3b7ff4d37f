import type { Translation } from "../../catalogue.ts";
import type en from "./en.ts";

export default {
  touch: "Aanraken en muis",
  touchPlay: "Tik op een kaart of sleep hem naar de tafel om hem te spelen. Tik op de pakstapel om te pakken.",
  touchPower: "Houd een kaart vast, klik er met rechts op, of tik op de bovenste kaart om te zien wat hij doet.",
  touchSeat: "Tik op een speler voor de hele naam en de stand.",
  keyboard: "Toetsenbord",
  keyMove: "Door je hand bewegen",
  keyPlayable: "Naar een speelbare kaart",
  keyPlay: "De kaart spelen of aan een setje toevoegen",
  keyMain: "De grote knop: pakken, passen of het setje spelen",
  keySuit: "Schoppen, harten, ruiten of klaveren kiezen",
  keyCancel: "De kaarten terugsteken",
  keyCall: "Je laatste kaart roepen",
  keyCatch: "Iemand betrappen die niet roept",
  keyPower: "Wat deze kaart doet",
  keyTable: "De tafel samenvatten",
  keyHint: "Tip",
  keySort: "Op kleur of waarde sorteren",
  keyLog: "Alle zetten",
  keyRules: "Regels van deze tafel",
  keyMute: "Geluid aan of uit",
  keyKeys: "Deze lijst",
} satisfies Translation<typeof en>;
