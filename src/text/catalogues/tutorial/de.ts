import type { Translation } from "../../catalogue.ts";
import type en from "./en.ts";

export default {
  heading: "Spielen lernen: {{preset}}",
  you: "Du",
  next: "Weiter",
  skip: "Diesen Schritt überspringen",
  done: "Jetzt kann’s losgehen",
  watch: "Ich bin dran: Schau auf den Stapel.",
  finished: "Dieser Schritt ist geschafft. Drück „{{button}}“.",
  notNow: "Im Spiel dürftest du das. Jetzt aber: {{move}}.",
  callFirst: "So würde ich dich erwischen! Drück zuerst „{{call}}“.",
  "title.match": "Passend legen",
  "title.attack": "Angreifen",
  "title.stack": "Kontern",
  "title.defend": "Abwehren",
  "title.take": "Ziehen",
  "title.powers": "Sonderkarten",
  "title.set": "Sätze",
  "title.call": "Ansagen",
  "title.finish": "Fertig werden",
  "do.suit":
    "Wer zuerst alle Karten los ist, gewinnt. Die gleiche Farbe passt auf den Stapel: Tipp auf {{card, accusative}}.",
  "do.rank": "Der gleiche Wert passt auch und ändert die Farbe. Leg {{card, accusative}}.",
  "do.draw": "Bei dir passt nichts, also ziehst du eine Karte. Drück „{{button}}“.",
  "do.passDrawn": "Passt die neue Karte, darfst du sie gleich legen. Diese passt nicht: Drück „{{button}}“.",
  "do.attack": "Eine Karte mit + greift an: Wer als Nächstes dran ist, muss so viele ziehen. Leg {{card, accusative}}.",
  "do.stack":
    "Jetzt greife ich an! Kontere mit einem eigenen Angriff, dann zählt beides zusammen. Leg {{card, accusative}}.",
  "do.defend": "Ich greife wieder an, aber du hast einen Schild. Leg {{card, accusative}}.",
  "do.take": "Ich greife wieder an, und du kannst nicht kontern. Drück „{{button}}“.",
  "do.passPaid": "Nach dem Ziehen darfst du noch eine Karte legen. Keine passt: Drück „{{button}}“.",
  "do.again":
    "Das Zeichen auf einer Karte zeigt, was sie kann. Mit dieser bist du noch mal dran: Leg {{card, accusative}}.",
  "do.name":
    "Mit dieser wünschst du dir eine Farbe. Leg {{card, accusative}} und wähl die, von der du am meisten hast: {{suit}}.",
  "do.set":
    "Karten mit gleichem Wert dürfen zusammen raus. Tipp auf {{card, accusative}}, dann auf {{other, accusative}}, und leg beide.",
  "do.call": "Bei der vorletzten Karte musst du ansagen. Drück „{{call}}“ und leg dann {{card, accusative}}.",
  "do.nearly": "Nur noch zwei Karten. Leg {{card, accusative}}.",
  "do.finish": "Deine letzte Karte passt. Leg {{card, accusative}} und gewinn!",
  "moral.match": "Das ist der Kern: gleiche Farbe, gleicher Wert oder ziehen. Passende Karten leuchten.",
  "moral.attack": "Autsch, zwei Karten mehr für mich. Ein Joker trifft noch viel härter.",
  "moral.stack": "Zwei und zwei: Ich musste vier ziehen. Ein Angriff wächst, bis jemand alles zieht.",
  "moral.defend": "Abgewehrt: Niemand zieht. Heb dir einen Schild für den Ernstfall auf.",
  "moral.take": "Diese Regeln kennen keinen Schild: Du wehrst dich nur mit einer Angriffskarte. Behalte eine.",
  "moral.powers":
    "Jetzt muss ich deine Farbe bedienen. Es gibt auch Aussetzen und Richtungswechsel: Halte eine Karte gedrückt für mehr.",
  "moral.set": "Zwei Karten in einem Zug! Nur die erste muss passen, und die letzte bestimmt die Farbe.",
  "moral.call": "Gewonnen! Vergisst jemand die Ansage, erwisch ihn: Das kostet Strafkarten.",
  "moral.noCall": "Gewonnen! Manche Familien sagen die letzte Karte an; das kannst du in den Hausregeln einschalten.",
  "moral.plainFinish":
    "Gewonnen! Hör mit einer gewöhnlichen Karte auf, eine Sonderkarte kostet Strafe. Und erwisch, wer nicht ansagt.",
} satisfies Translation<typeof en>;
