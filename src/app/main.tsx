import "./work/no-eval.ts";
import { render } from "preact";
import { Workbench } from "./ui/workbench.tsx";
import { followAddress } from "./work/address.ts";
import { restore } from "./work/store.ts";

await restore();
await followAddress();

const root = document.getElementById("workbench") as HTMLElement;
root.replaceChildren();
render(<Workbench />, root);
