import type { ComponentChildren, JSX } from "preact";

interface Props {
  title: string;
  /** Buttons beside the title. */
  actions?: ComponentChildren;
  isBusy?: boolean;
  children: ComponentChildren;
}

export function Panel({ title, actions, isBusy, children }: Props): JSX.Element {
  return (
    <section class="panel" aria-label={title} aria-busy={isBusy} tabIndex={-1}>
      <header>
        <h2>{title}</h2>
        <div class="actions">{actions}</div>
      </header>
      {children}
    </section>
  );
}
