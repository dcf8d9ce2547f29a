// The fairest shape that we have found that fits on half a page. docs/methods/fitting.md says how it was chosen.

import { product } from "./product.ts";
import type { Shape } from "./shape.ts";

export const best: Shape = product;
