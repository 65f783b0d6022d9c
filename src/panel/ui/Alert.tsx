import type { ComponentChildren, JSX } from 'preact';
import { reveal } from './reveal.ts';

interface Props {
  small?: boolean;
  /** It comes and goes while someone types, so the page must not scroll to it. */
  whileTyping?: boolean;
  children: ComponentChildren;
}

/** Why something was refused or has failed. It scrolls into view, and a screen reader says it at once. */
export function Alert({ small, whileTyping, children }: Props): JSX.Element {
  return (
    <p ref={whileTyping ? undefined : reveal} class={small ? 'error small' : 'error'} role="alert">
      {children}
    </p>
  );
}
