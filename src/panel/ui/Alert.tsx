import type { ComponentChildren, JSX } from 'preact';

/** Why something was refused or has failed. A screen reader says it at once. */
export function Alert({ small, children }: { small?: boolean; children: ComponentChildren }): JSX.Element {
  return (
    <p class={small ? 'error small' : 'error'} role="alert">
      {children}
    </p>
  );
}
