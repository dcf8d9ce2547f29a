// A worker thread does not inherit vitest's TypeScript loader, so from source it registers tsx itself.
import { register } from "tsx/esm/api";

register();
export default (await import("./worker.ts")).default;
