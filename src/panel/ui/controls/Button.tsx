import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import './Button.css';

interface Props {
  onClick: () => unknown;
  icon?: LucideIcon;
  kind?: 'primary' | 'quiet';
  /** For the action that is pressed with a cube in the hands. */
  big?: boolean;
  pressed?: boolean;
  /** It is not `disabled`, which would drop the keyboard's focus. */
  unavailable?: boolean;
  /** A toggle that a double tap presses only once. */
  singlePress?: boolean;
  autofocus?: boolean;
  children?: ComponentChildren;
  /** The name of a button that shows only its icon. */
  label?: string;
}

export function Button({
  onClick,
  icon: Icon,
  kind,
  big,
  pressed,
  unavailable,
  singlePress,
  autofocus,
  label,
  children,
}: Props): JSX.Element {
  return (
    <button
      type="button"
      class="button"
      data-kind={label ? 'icon' : kind}
      data-big={big}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      aria-disabled={unavailable}
      autofocus={autofocus}
      data-single-press={singlePress}
      onClick={() => unavailable || onClick()}
    >
      {Icon && <Icon />}
      {children}
    </button>
  );
}
