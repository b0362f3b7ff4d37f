# yaml-language-server: $schema=../../dist/web/rules.schema.json
# Switch under its other British name, with dearer black jacks and a queen that must be covered.
name: Black Jack
preset: switch
attacks: { JS: 7, JC: 7 }
effects: { Q: again }
skipAnswer: true
specialFinish: 1
specialFinishCards: [A]
