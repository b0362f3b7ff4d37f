# yaml-language-server: $schema=../../dist/web/rules.schema.json
# Sweden's game of eights.
name: Vändåtta
preset: blank
effects:
  8: suit
  A: [{ draw: 1, who: others }, again]
voluntaryDraw: false # nobody draws while able to play
drawUntilFit: true
drawLimit: 3
afterDraw: must-play
