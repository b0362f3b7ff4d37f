# yaml-language-server: $schema=../../dist/web/rules.schema.json
# The French game. The call is "Carte !", and the cards left in a hand count against it.
name: 8 américain
preset: blank
jokers: 2
handSize: 8
attacks: { 2: 2, A: 2, X: 5 }
effects: { 7: skip, 8: suit, 10: again, J: reverse }
answers:
  2: [] # nothing answers a 2
  A: [A, X]
  X: [X]
afterDraw: may-play
callPenalty: 2
specialFinish: 1 # a 10 must be followed, so it can't be the last card
specialFinishCards: [10]
scoring: holder-pays
points: { 8: 32, A: 20 }
target: 500
