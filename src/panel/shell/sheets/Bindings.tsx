import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { BINDABLE_MOVES, KeyBinder } from '../../../app/input/key-binder.ts';
import { KEYS_TEXT } from '../../../text/en/sheets.ts';
import { SHELL_TEXT } from '../../../text/en/shell.ts';
import { useApp, useText } from '../../page.ts';
import { Alert } from '../../ui/Alert.tsx';
import { Button } from '../../ui/controls/Button.tsx';
import { Select } from '../../ui/controls/Field.tsx';

export function Bindings(): JSX.Element {
  const { preferences } = useApp();
  const text = useText(KEYS_TEXT);
  const binder = useMemo(() => new KeyBinder(preferences), [preferences]);
  const moves = Object.fromEntries(BINDABLE_MOVES.map((move) => [move, move]));
  const names: Record<string, string> = { ...moves, ...useText(SHELL_TEXT).actions, nothing: text.nothing };
  return (
    <>
      <h3>{text.own}</h3>
      {preferences.settings.value.bindings.map(({ code, label, does }) => (
        <div key={code} class="row">
          <kbd class="key">{label}</kbd>
          <span class="grow">{names[does]}</span>
          <Button icon={X} label={text.remove(label)} onClick={() => binder.unbind(code)} />
        </div>
      ))}
      <NewBinding binder={binder} names={names} />
    </>
  );
}

function NewBinding({ binder, names }: { binder: KeyBinder; names: Record<string, string> }): JSX.Element {
  const text = useText(KEYS_TEXT);
  return (
    <>
      <input
        type="text"
        class="input"
        readOnly
        aria-label={text.key}
        placeholder={text.pressKey}
        value={binder.key.value?.label ?? ''}
        onKeyDown={(event) => {
          if (binder.capture(event)) event.preventDefault();
        }}
      />
      {binder.refused.value && <Alert small>{text.noModifiers}</Alert>}
      <Select
        label={text.does}
        value={binder.does.value}
        options={names}
        onChange={(does) => binder.choose(does)}
      />
      <Button unavailable={!binder.key.value} onClick={() => binder.bind()}>
        {text.bind}
      </Button>
    </>
  );
}
