# yaml-language-server: $schema=../../dist/web/rules.schema.json
# Pesten in which the rhymes go otherwise, and hands don't stay secret.
name: Zeven alles geven
preset: pesten
effects:
  3: others-draw # everyone else draws a card
  6: pass-card # everyone gives a card to the next seat
  7: shed # zeven alles geven: the rest of its suit may follow it
  10: show-all # tien laten zien
  K: again
specialFinish: forbidden
specialFinishCards: [2, J, X]
