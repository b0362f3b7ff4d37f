# yaml-language-server: $schema=../../dist/web/rules.schema.json
# Pesten with all the customs of a Dutch kitchen table.
name: Pesten aan de keukentafel
preset: pesten
effects:
  10: rotate # wasmachine: every hand moves on a seat
  K: again # heer nog een keer, beside zeven kleven
  X: victim-suit # whoever draws for a joker names the suit
answers:
  X: [X] # a joker may go on a 2, but no 2 on a joker
barred:
  J: [J] # no jack on a jack
skipAnswer: true # an 8 passes acht wacht on
openingCard: dealer-names # the first card acts as if the dealer had played it
callPenalty: 5
falseCallPenalty: 5
specialFinish: 5 # never go out on a pestkaart
packs: { 2: 1, 5: 2 }
