kind: exchange
heroes: { stance: high }
monsters: { hp: 9, damage: 2 }
eachRuling: true
