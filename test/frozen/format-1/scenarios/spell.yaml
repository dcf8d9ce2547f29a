kind: spell
modifier: 2
spells: 2
price: lose
