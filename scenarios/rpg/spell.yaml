kind: spell
title: Which price should a caster pay?
modifier: 2
spells: 2
sweep:
  price: [attention, penalty, lose]
