import { useSignal } from '@preact/signals';
import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Binding } from '../game/keys.ts';
import { KEYS_TEXT } from '../text/page/keys.ts';
import { PAGE_TEXT } from '../text/page/shell.ts';
import { IconButton } from './IconButton.tsx';
import { useServices, useText } from './services.ts';

const MOVES = 'U D L R F B M E S x y z Uw Dw Lw Rw Fw Bw'
  .split(' ')
  .flatMap((name) => [name, `${name}'`, `${name}2`]);
/** These keep the dialog usable, or only change other keys. */
const UNBINDABLE = /^(Tab|Escape|Shift|Control|Alt|Meta|CapsLock)/;

export function Bindings(): JSX.Element {
  const { settings, change } = useServices();
  const { bindings } = settings.value;
  const text = useText(KEYS_TEXT);
  const names: Record<string, string> = {
    ...Object.fromEntries(MOVES.map((move) => [move, move])),
    ...useText(PAGE_TEXT).actions,
    nothing: text.nothing,
  };
  const without = (code: string): Binding[] => bindings.filter((binding) => binding.code !== code);
  return (
    <section>
      <h3>{text.own}</h3>
      {bindings.map(({ code, label, does }) => (
        <div key={code} class="row">
          <kbd>{label}</kbd>
          <span class="grow">{names[does]}</span>
          <IconButton
            icon={X}
            label={text.remove(label)}
            onClick={() => change({ bindings: without(code) })}
          />
        </div>
      ))}
      <NewBinding
        names={names}
        onBind={(binding) => change({ bindings: [...without(binding.code), binding] })}
      />
    </section>
  );
}

interface NewBindingProps {
  names: Record<string, string>;
  onBind: (binding: Binding) => void;
}

function NewBinding({ names, onBind }: NewBindingProps): JSX.Element {
  const text = useText(KEYS_TEXT);
  const key = useSignal({ code: '', label: '' });
  const chosen = useSignal(MOVES[0]);
  const capture = (event: KeyboardEvent): void => {
    if (UNBINDABLE.test(event.key)) return;
    event.preventDefault();
    key.value = { code: event.code, label: /^\S$/.test(event.key) ? event.key.toUpperCase() : event.code };
  };
  const bind = (): void => onBind({ ...key.value, does: chosen.value });
  return (
    <div class="row new-binding">
      <input
        type="text"
        readOnly
        aria-label={text.key}
        placeholder={text.pressKey}
        value={key.value.label}
        onKeyDown={capture}
      />
      <select aria-label={text.does} onChange={(event) => (chosen.value = event.currentTarget.value)}>
        {Object.entries(names).map(([does, name]) => (
          <option key={does} value={does}>
            {name}
          </option>
        ))}
      </select>
      <button type="button" disabled={!key.value.code} onClick={bind}>
        {text.bind}
      </button>
    </div>
  );
}
