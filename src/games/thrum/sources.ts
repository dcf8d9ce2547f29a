// Notes that tell a report's reader which facts are not on the page "Character Creation and Progression".

export const SOURCES = {
  build:
    "From the character sheet, not the page: which attributes each Art uses, what each trait gives, and the training that Novas and Masteries need.",
  roll: "From the character sheet, not the page: opposed rolls of 2d6, criticals at a margin of 5, Boons and Banes.",
  bout: "From the character sheet, not the page: Initiative is 2d6 + REF, and a basic attack uses the best Combat Art and deals 2 Fatigue, 3 on a critical.",
  boutAssumed:
    "Assumed: each side makes one basic attack a round, a bout ends when Fatigue exceeds Tolerance, a trait's further benefit plays no part, and an ability does nothing unless the build gives it an effect.",
  enemy:
    "Enemies are from an older revision of the game. Assumed: half a tier rounds down, and a defence or Initiative that is not listed is 0.",
} as const;
