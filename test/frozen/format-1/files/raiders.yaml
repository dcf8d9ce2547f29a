name: Raiders
cards:
  - { from: roster.yaml, name: Ogre }
  - { from: roster.yaml, name: Berserker }
  - { from: roster.yaml, name: Hound }
  - { from: roster.yaml, name: Ranger, count: 2 }
  - { from: roster.yaml, name: Bombardier }
