import type { PresenterList } from "../page.ts";

export const thrumPresenters: PresenterList = {};
