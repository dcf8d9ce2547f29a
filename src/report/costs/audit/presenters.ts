import type { PresenterList } from "../../page.ts";

export const auditPresenters: PresenterList = {};
