# yaml-language-server: $schema=../../dist/web/rules.schema.json
# One Card where attacks are hard to stop, and a bankruptcy ends the round.
name: 3은 2만 막는 원카드
preset: korean
attacks:
  AS: 3 # no more than any ace
  XR: 10
answers:
  A: [A, X] # so a 3 stops only a 2
  X: [X]
bankruptAt: 21 # above 20 cards
bankruptEnds: true
