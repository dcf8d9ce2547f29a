import type { KindList } from "../engine/kind.ts";
import { plainKinds } from "../games/plain/kinds.ts";
import { rpgKinds } from "../games/rpg/kinds.ts";
import { skirmishKinds } from "../games/skirmish/kinds.ts";
import { thrumKinds } from "../games/thrum/kinds.ts";
import { costKinds } from "./costs/kinds.ts";
import { lethalityKinds } from "./lethality/kinds.ts";

/** Every kind that oddsmith ships. */
export const builtInKinds: KindList = {
  ...rpgKinds,
  ...lethalityKinds,
  ...skirmishKinds,
  ...costKinds,
  ...plainKinds,
  ...thrumKinds,
};
