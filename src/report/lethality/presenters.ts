import type { PresenterList } from "../page.ts";

export const lethalityPresenters: PresenterList = {};
