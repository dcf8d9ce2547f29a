import type { KindList } from "../../../engine/kind.ts";

export const auditKinds: KindList = {
  audit: async () => (await import("./audit.ts")).audit,
  handicap: async () => (await import("./handicap.ts")).handicap,
};
