import type { PresenterList } from "../page.ts";

export const skirmishPresenters: PresenterList = {
  duel: async () => (await import("./duel.ts")).presentDuel,
  battle: async () => (await import("./battle.ts")).presentBattle,
  "replay:battle": async () => (await import("./battle-replay.ts")).presentBattleReplay,
};
