import type { JSX } from 'preact';
import { SPEEDCUBER_ROWS } from '../../../app/input/keys.ts';
import { KEYS_TEXT } from '../../../text/en/sheets.ts';
import { SHELL_TEXT } from '../../../text/en/shell.ts';
import { useApp, useText } from '../../page.ts';
import { Select } from '../../ui/controls/Field.tsx';
import { Bindings } from './Bindings.tsx';
import './Sheets.css';

export function Keys(): JSX.Element {
  const { preferences } = useApp();
  const { layout } = preferences.settings.value;
  const text = useText(KEYS_TEXT);
  return (
    <>
      <Select
        label={text.layout}
        value={layout}
        options={text.layouts}
        onChange={(chosen) => preferences.change({ layout: chosen })}
      />
      {layout === 'speedcuber' && (
        <div class="keyboard">
          {SPEEDCUBER_ROWS.flat().map(({ key, move }) => (
            <kbd key={key} class="key">
              <small>{key}</small> {move}
            </kbd>
          ))}
        </div>
      )}
      <KeyList byLetter={layout === 'letters'} />
      <Bindings />
    </>
  );
}

function KeyList({ byLetter }: { byLetter: boolean }): JSX.Element {
  const text = useText(KEYS_TEXT);
  const { actions } = useText(SHELL_TEXT);
  const letters = [
    ['U D L R F B', text.faces],
    ['M E S', text.slices],
    ['X Y Z', text.rotations],
    ["' 2", text.suffix],
    ['Q', actions.quit],
    ['/', actions.type],
  ];
  const always = [
    ['Shift', text.shift],
    ['Space', text.space],
    ['Ctrl/⌘ Z', actions.undo],
    ['Ctrl/⌘ Shift Z', actions.redo],
    ['← → ↑ ↓', text.orbit],
    ['Home', actions['home-view']],
    ['↑ ↓', text.lines],
    ['Esc', text.escape],
    ['?', text.list],
  ];
  return (
    <dl class="key-list small">
      {[...(byLetter ? letters : []), ...always].map(([keys, does]) => (
        <div key={keys}>
          <dt>
            {keys.split(' ').map((key) => (
              <kbd key={key} class="key">
                {key}
              </kbd>
            ))}
          </dt>
          <dd>{does}</dd>
        </div>
      ))}
    </dl>
  );
}
