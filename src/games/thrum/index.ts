import { type Manifest, presented } from "../../analyses/manifest.ts";

export const thrum: Manifest = {
  kinds: {
    "thrum-build": presented(
      async () => (await import("./build.ts")).thrumBuild,
      async () => (await import("./report/build.ts")).presentBuild,
    ),
    "thrum-roll": presented(
      async () => (await import("./roll.ts")).thrumRoll,
      async () => (await import("./report/roll.ts")).presentRoll,
    ),
    "thrum-bout": presented(
      async () => (await import("./bout.ts")).thrumBout,
      async () => (await import("./report/bout.ts")).presentBout,
    ),
    "thrum-level": presented(
      async () => (await import("./analyses/level.ts")).thrumLevel,
      async () => (await import("./report/level.ts")).presentLevel,
    ),
    "thrum-next": presented(
      async () => (await import("./analyses/next.ts")).thrumNext,
      async () => (await import("./report/next.ts")).presentNext,
    ),
    "thrum-abilities": presented(
      async () => (await import("./analyses/abilities.ts")).thrumAbilities,
      async () => (await import("./report/abilities.ts")).presentAbilities,
    ),
    "thrum-progression": presented(
      async () => (await import("./analyses/progression.ts")).thrumProgression,
      async () => (await import("./report/progression.ts")).presentProgression,
    ),
    "thrum-claims": presented(
      async () => (await import("./analyses/claims.ts")).thrumClaims,
      async () => (await import("./report/claims.ts")).presentClaims,
    ),
  },
  readers: {
    thrumBuild: async () => (await import("./read/build.ts")).readBuild,
  },
  diff: async () => (await import("./diff.ts")).enemiesAddon,
};
