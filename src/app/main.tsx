import "./work/no-eval.ts";
import { render } from "preact";
import icon from "./icon.svg";
import { followDrops } from "./ui/open-files.tsx";
import { followKeys, Workbench } from "./ui/workbench.tsx";
import { restore } from "./work/restore.ts";

document.querySelector("link[rel=icon]")?.setAttribute("href", icon);
// Leaving the page finishes whatever is being typed.
addEventListener("beforeunload", () => (document.activeElement as HTMLElement | null)?.blur());
await restore();
followDrops();
followKeys();

const root = document.getElementById("workbench") as HTMLElement;
root.replaceChildren();
render(<Workbench />, root);
