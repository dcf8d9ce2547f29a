import type { PresenterList } from "../page.ts";

export const rpgPresenters: PresenterList = {};
