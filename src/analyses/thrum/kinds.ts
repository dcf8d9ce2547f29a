import type { KindList } from "../../engine/kind.ts";

export const thrumAnalysisKinds: KindList = {};
