// The page's content security policy forbids `eval`, which zod would try as its first schema is made.

import * as z from "zod";

z.config({ jitless: true });
