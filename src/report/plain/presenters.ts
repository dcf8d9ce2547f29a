import type { PresenterList } from "../page.ts";

export const plainPresenters: PresenterList = {};
