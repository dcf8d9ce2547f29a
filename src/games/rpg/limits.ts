/** Limits on the RPG's scenarios. docs/reference/rpg.md lists them. */
export const RPG_LIMITS = {
  heroes: 50,
  heroHp: 1000,
  /** A fight's length grows with the party's HP, so the sum has a limit of its own. */
  partyHp: 5000,
  proficiency: 20,
  /** Either way from 0: modifiers and bonuses to damage. */
  modifier: 50,
  armor: 20,
  monsters: 500,
  monsterHp: 10_000,
  monsterDamage: 100,
  abilitiesOfMonster: 20,
  abilities: 500,
  encounters: 50,
  /** The last round in which reinforcements may arrive. */
  arrival: 100,
  rooms: 50,
  /** A greater roll counts as this, which drops any hero. */
  trapDamage: 10_000,
  sessions: 200,
  /** Sessions × encounters in one campaign. */
  campaignFights: 1000,
  xp: 500,
  spells: 50,
} as const;
