# yaml-language-server: $schema=../../dist/web/rules.schema.json
# For small children: few cards in the hand, two powers, no attacks and nothing to forget.
name: First game
preset: blank
ranks: [A, 2, 3, 4, 5, 6, 7, 8]
handSize: 4
effects: { A: again, 8: suit }
voluntaryDraw: false
afterDraw: must-play
