# yaml-language-server: $schema=../../dist/web/rules.schema.json
# One Card for a forfeit: nobody goes bankrupt, and play goes on until one player is left.
name: 꼴찌 가리는 원카드
preset: korean
handSize: { 2: 7, 4: 5 }
sets: true # several cards of one rank at once
jokerColour: both # the black joker goes on black cards only, and the red on red
defence: any # a 3 of any suit stops an attack
answers:
  X: any # even a joker's
weakerCounter: free
bankruptAt: 0
playOn: true
starter: loser
