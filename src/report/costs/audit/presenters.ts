import type { PresenterList } from "../../page.ts";

export const auditPresenters: PresenterList = {
  audit: async () => (await import("./audit.ts")).presentAudit,
  handicap: async () => (await import("./handicap.ts")).presentHandicap,
};
