import type { PresenterList } from "../page.ts";

export const costsPresenters: PresenterList = {};
