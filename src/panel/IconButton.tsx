import type { LucideIcon } from 'lucide-preact';
import type { JSX } from 'preact';

interface Props {
  icon: LucideIcon;
  label: string;
  onClick: () => unknown;
  /** Said, not enforced: a disabled button would drop the keyboard's focus. */
  unavailable?: boolean;
}

export function IconButton({ icon: Icon, label, onClick, unavailable }: Props): JSX.Element {
  return (
    <button
      type="button"
      class="icon"
      aria-label={label}
      title={label}
      aria-disabled={unavailable}
      onClick={onClick}
    >
      <Icon />
    </button>
  );
}
