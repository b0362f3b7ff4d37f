# yaml-language-server: $schema=../../dist/web/rules.schema.json
# Kenya's game of questions and answers. The call is "Niko Kadi!".
name: Kadi
preset: blank
jokers: true
jokerColour: both
handSize: { 2: 4, 4: 3 }
attacks: { 2: 2, 3: 3, X: 5 }
effects:
  # A question: answer it yourself with a plain card of its suit, ask another, or draw one.
  8: [{ demand: [4, 5, 6, 7, 8, 9, 10, Q], of: [same-suit], also: [same-rank] }, { cover: draw-one }]
  Q: [{ demand: [4, 5, 6, 7, 8, 9, 10, Q], of: [same-suit], also: [same-rank] }, { cover: draw-one }]
  J: skip
  K: reverse
  # An ace stops an attack, or else names a suit.
  A: [wild, shield, { name: suit, unless: attacked }]
skipAnswer: true
sets: true
callPenalty: 1
specialFinish: 1 # only a plain card wins
