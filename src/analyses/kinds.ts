import type { KindList } from "../engine/kind.ts";
import { plainKinds } from "../games/plain/kinds.ts";
import { rpgKinds } from "../games/rpg/kinds.ts";
import { skirmishKinds } from "../games/skirmish/kinds.ts";
import { thrumKinds } from "../games/thrum/kinds.ts";
import { auditKinds } from "./costs/audit/kinds.ts";
import { costKinds } from "./costs/kinds.ts";
import { lethalityKinds } from "./lethality/kinds.ts";
import { thrumAnalysisKinds } from "./thrum/kinds.ts";

/** Every kind that oddsmith ships. */
export const builtInKinds: KindList = {
  ...rpgKinds,
  ...lethalityKinds,
  ...skirmishKinds,
  ...costKinds,
  ...auditKinds,
  ...plainKinds,
  ...thrumKinds,
  ...thrumAnalysisKinds,
};
