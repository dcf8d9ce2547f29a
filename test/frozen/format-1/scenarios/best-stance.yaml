kind: fight
heroes: { hp: 3, stance: best }
monsters: { hp: 4 }
