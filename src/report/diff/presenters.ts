import type { PresenterList } from "../page.ts";

export const diffPresenters: PresenterList = {};
