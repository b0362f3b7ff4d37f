# yaml-language-server: $schema=../../dist/web/rules.schema.json
# Switch where a play may be a run, such as 6H 7H 7S 8S. Its last card alone acts.
name: Black Jack with runs
preset: switch
runs: true
runsTurn: true
