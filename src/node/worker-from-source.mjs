// A worker thread does not always inherit the TypeScript loader, so from source it registers tsx itself.
import { register } from "tsx/esm/api";

register();
export default (await import("./worker.ts")).default;
