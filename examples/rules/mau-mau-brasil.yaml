# yaml-language-server: $schema=../../dist/web/rules.schema.json
# Mau-Mau as it is played in Brazil, with two full packs.
name: Mau-mau brasileiro
preset: blank
packs: 2
handSize: 7
attacks: { 7: 3 }
effects: { A: skip, J: suit, Q: reverse }
openingCard: acts
callPenalty: 1
