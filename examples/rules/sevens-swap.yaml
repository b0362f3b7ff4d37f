# yaml-language-server: $schema=../../dist/web/rules.schema.json
# Crazy Eights in which no hand is safe.
name: Sevens swap
preset: blank
handSize: 7
attacks: { 2: 2 }
effects:
  7: [{ swap: chosen }] # swap hands with a player of your choice
  8: suit
  10: rotate # every hand moves on a seat
afterDraw: may-play
callPenalty: 2
