import type { PresenterList } from "../page.ts";

export const skirmishPresenters: PresenterList = {};
