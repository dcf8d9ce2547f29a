import "./work/no-eval.ts";
import { render } from "preact";
import icon from "./icon.svg";
import { Workbench } from "./ui/workbench.tsx";
import { followAddress } from "./work/address.ts";
import { restore } from "./work/store.ts";

document.querySelector("link[rel=icon]")?.setAttribute("href", icon);
await restore();
await followAddress();

const root = document.getElementById("workbench") as HTMLElement;
root.replaceChildren();
render(<Workbench />, root);
