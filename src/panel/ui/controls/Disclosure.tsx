import { type Signal, useSignal } from '@preact/signals';
import { ChevronRight } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import './Disclosure.css';

interface Props {
  title: string;
  /** For an owner that opens it too. */
  open?: Signal<boolean>;
  children: ComponentChildren;
}

/** What few people need, behind one press. */
export function Disclosure({ title, open: given, children }: Props): JSX.Element {
  const own = useSignal(false);
  const open = given ?? own;
  const toggle = (): void => {
    open.value = !open.value;
  };
  return (
    <div class="disclosure">
      <button type="button" aria-expanded={open.value} onClick={toggle}>
        {title}
        <ChevronRight size={18} />
      </button>
      {open.value && <div class="stack">{children}</div>}
    </div>
  );
}
