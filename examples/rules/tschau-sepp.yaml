# yaml-language-server: $schema=../../dist/web/rules.schema.json
# The Swiss game, with the 36 cards of a Jass pack. The jack is the Under, and the 10 the Banner.
name: Tschau Sepp
preset: mau-mau
ranks: [6, 7, 8, 9, 10, J, Q, K, A]
packs: { 2: 1, 5: 2 }
seating: counterclockwise
effects:
  10: reverse
  A: again # an ace must be covered
barred:
  J: [] # an Under may go on an Under
openingCard: dealer-names
scoring: holder-pays
target: 200
