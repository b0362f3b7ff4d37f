import type { Translation } from "../../catalogue.ts";
import type en from "./en.ts";

export default {
  "title.deal": "Vorbereitung",
  "title.turn": "Dein Zug",
  "title.cards": "Sonderkarten",
  "title.attacks": "Angriffe",
  "title.end": "Gewinnen",
  houseRules: "Hausregeln",
  changedFrom: "Anders als bei „{{preset}}“",

  "packs.1": "Gespielt wird mit einem Kartenspiel.",
  "packs.2": "Gespielt wird mit zwei zusammengemischten Kartenspielen.",
  "packs.auto": "Gespielt wird mit einem Kartenspiel, ab {{count}} Personen mit zweien.",
  "jokers.true": "Zu einem Spiel gehören ein schwarzer und ein roter Joker.",
  "jokers.false": "Die Joker spielen nicht mit.",
  "handSize.auto": "Alle bekommen 5 Karten, zu zweit 7.",
  "handSize.fixed": "Alle bekommen {{count}} Karten.",
  "openingCard.inert": "Eine Karte wird als Ablagestapel aufgedeckt. Eine Sonderkarte wirkt dabei nicht.",
  "openingCard.plain": "Die erste gewöhnliche Karte wird als Ablagestapel aufgedeckt.",
  "openingCard.acts": "Eine Karte wird als Ablagestapel aufgedeckt. Sie wirkt, als hätte der Geber sie gelegt.",
  "seating.counterclockwise": "Gespielt wird gegen den Uhrzeigersinn, nach rechts.",
  "seating.clockwise": "Gespielt wird im Uhrzeigersinn, nach links.",
  "starter.after-dealer": "Wer nach dem Geber sitzt, beginnt. Gegeben wird reihum.",
  "starter.loser": "Wer verloren hat, beginnt die nächste Runde.",
  "starter.winner": "Wer gewonnen hat, beginnt die nächste Runde.",

  match: "Lege eine Karte, die in Farbe oder Wert zur obersten Karte passt.",
  "sets.true":
    "Du darfst mehrere Karten mit gleichem Wert auf einmal legen. Nur die erste muss passen; Angriffe und Aussetzer addieren sich.",
  "sets.false": "Gelegt wird immer nur eine Karte.",
  "jokerColour.none": "Ein Joker passt auf jede Karte, und jede Karte passt auf einen Joker.",
  "jokerColour.coloured":
    "Der schwarze Joker passt auf und unter jede Karte, der rote nur auf und unter Herz, Karo und Joker.",
  "jokerColour.both":
    "Der schwarze Joker passt nur auf und unter schwarze Karten, der rote auf und unter rote. Joker auf Joker geht immer.",
  "suitCardWild.true": "Eine Wunschkarte passt auf jede Karte.",
  "suitCardWild.false": "Eine Wunschkarte muss passen wie jede andere.",
  "voluntaryDraw.true": "Kannst oder willst du nicht legen, zieh eine Karte.",
  "voluntaryDraw.false": "Wenn du legen kannst, musst du legen. Sonst zieh eine Karte.",
  "afterDraw.turn-ends": "Mit dem Ziehen endet dein Zug.",
  "afterDraw.may-play": "Passt die gezogene Karte, darfst du sie sofort legen.",
  reshuffle: "Ist der Nachziehstapel leer, wird der Ablagestapel bis auf die oberste Karte neu gemischt.",

  "power.line": "{{cards}} ({{label}}): {{sentence}}",
  "power.unlabelled": "{{cards}}: {{sentence}}",
  "power.except": "{{rank}} außer {{card}}",
  "power.attack_one": "Greift mit 1 Karte an.",
  "power.attack_other": "Greift mit {{count}} Karten an.",
  "power.none": "{{cards}}: ohne Wirkung.",

  attack:
    "Wer angegriffen wird, muss ziehen oder kontern. Eine passende Angriffskarte erhöht den Angriff und gibt ihn weiter.",
  "weakerCounter.free": "Du darfst auch mit einer schwächeren Angriffskarte kontern.",
  "weakerCounter.costs-card": "Ein Konter mit einer schwächeren Angriffskarte als der letzten kostet eine Strafkarte.",
  "weakerCounter.forbidden": "Deine Angriffskarte muss mindestens so stark sein wie die letzte.",
  "defence.any": "Ein Schild oder Spiegel wehrt auch ab, wenn die Karte nicht passt.",
  "defence.matching": "Ein Schild oder Spiegel wehrt nur ab, wenn die Karte passt.",
  "answers.only": "Auf {{cards, accusative}} kannst du nur mit {{answers, dative}} kontern.",
  "answers.none": "Auf {{cards, accusative}} gibt es keinen Konter.",
  "answers.any": "Jede Angriffskarte lässt sich wie üblich kontern.",
  "attackCap.on_one": "Ein Angriff wächst nie über 1 Karte hinaus.",
  "attackCap.on_other": "Ein Angriff wächst nie über {{count}} Karten hinaus.",
  "attackCap.off": "Ein Angriff kann unbegrenzt wachsen.",
  "fullCircle.true": "Kommt ein Angriff zu der Person zurück, die ihn begonnen hat, muss sie ziehen.",
  "fullCircle.false": "Du darfst auch einen Angriff kontern, den du selbst begonnen hast.",
  "afterAttack.plays-on": "Nach dem Ziehen für einen Angriff darfst du noch eine passende Karte legen.",
  "afterAttack.turn-ends": "Nach dem Ziehen für einen Angriff endet dein Zug.",

  goal: "Wer zuerst alle Karten los ist, gewinnt.",
  "callPenalty.on_one":
    "Sag „{{call}}“, wenn du nur noch eine Karte hast. Vergisst du es und wirst vor dem nächsten Zug erwischt, ziehst du eine Strafkarte.",
  "callPenalty.on_other":
    "Sag „{{call}}“, wenn du nur noch eine Karte hast. Vergisst du es und wirst vor dem nächsten Zug erwischt, ziehst du {{count}} Strafkarten.",
  "callPenalty.off": "Die letzte Karte musst du nicht ansagen.",
  specialCard: "eine Sonderkarte",
  "specialFinish.allowed": "Du darfst mit jeder Karte aufhören.",
  "specialFinish.forbidden": "Mit {{cards, dative}} darfst du nicht aufhören.",
  "specialFinish.penalty_one": "Ist deine letzte Karte {{cards}}, ziehst du eine Strafkarte und spielst weiter.",
  "specialFinish.penalty_other":
    "Ist deine letzte Karte {{cards}}, ziehst du {{count}} Strafkarten und spielst weiter.",
  "bankruptAt.on":
    "Hast du nach dem Ziehen {{count}} Karten oder mehr, bist du pleite und scheidest aus der Runde aus.",
  "bankruptAt.off": "Du darfst beliebig viele Karten halten.",
  "bankruptEnds.true": "Die erste Pleite beendet die Runde.",
  "bankruptEnds.false": "Nach einer Pleite spielen die anderen weiter.",
  "playOn.true": "Ist jemand fertig, spielen die anderen um die übrigen Plätze weiter.",
  "playOn.false":
    "Ist jemand fertig, endet die Runde. Für die anderen gilt: je weniger Karten, desto besser der Platz.",
  blocked: "Gibt es nichts mehr zu ziehen und legt niemand, gewinnt, wer die wenigsten Karten hat.",
} satisfies Translation<typeof en>;
