kind: lethality
title: What is each ability and trait worth?
monsters: { from: bestiary.csv, name: Orc }
worth: true
precision: 0.01
# One of your own is priced beside the shipped ones.
abilities:
  - { name: venom, text: A bite that burns in the blood., damage: 0, ignoresArmor: true, penalty: 1, resist: 10 }
