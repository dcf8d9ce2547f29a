import type { ComponentChildren, JSX } from "preact";

/** Lets a wide table or chart scroll within the page. */
export function Scroller({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it too.
    <div class="scroll" tabIndex={0}>
      {children}
    </div>
  );
}
