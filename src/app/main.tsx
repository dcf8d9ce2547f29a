import "./work/no-eval.ts";
import { render } from "preact";
import icon from "./icon.svg";
import { followDrops, followPastes } from "./ui/open-files.tsx";
import { followKeys, Workbench } from "./ui/workbench.tsx";
import { leave } from "./work/address.ts";
import { restore } from "./work/restore.ts";

document.querySelector("link[rel=icon]")?.setAttribute("href", icon);
// Before the storage listens, so that it sees the last edit.
addEventListener("beforeunload", leave);
await restore();
followDrops();
followPastes();
followKeys();

const root = document.getElementById("workbench") as HTMLElement;
root.replaceChildren();
render(<Workbench />, root);
