// Notes that tell a report's reader which facts are not on the page "Character Creation and Progression".

/** Of every kind that plays a bout. From 1, a critical adds nothing to a Basic Attack. */
export const BOUT_REVISION = 1;

export const SOURCES = {
  build:
    "From the character sheet, not the page: which attributes each Art uses, and what each trait gives. The training that Novas and Masteries need is from the wiki's pages on them.",
  roll: "From the wiki's Dice Rolls and Combat Flow: opposed rolls of 2d6, criticals at a margin of 5, Boons and Banes.",
  bout: "From the wiki's Combat Flow and Basic Combat Abilities: Initiative is 2d6 + REF, and a Basic Attack uses the best Combat Art and deals 2 Fatigue, to which a critical adds nothing.",
  boutAssumed:
    "Assumed: each side makes one basic attack a round, a bout ends when Fatigue exceeds Tolerance, a trait's further benefit plays no part, and an ability does nothing unless the build gives it an effect.",
  enemy:
    "Enemies are from the wiki's Basic Enemies: their hits deal 1 Fatigue, and 2 on a critical. Assumed: half a tier rounds down, a Biffer's Initiative is 0, and its stun changes nothing without a map.",
} as const;
