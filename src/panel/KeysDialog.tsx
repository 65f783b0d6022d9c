import type { JSX } from 'preact';
import { SPEEDCUBER_ROWS } from '../game/keys.ts';
import { KEYS_TEXT } from '../text/page/keys.ts';
import { PAGE_TEXT } from '../text/page/shell.ts';
import { Bindings } from './Bindings.tsx';
import { Dialog } from './Dialog.tsx';
import './KeysDialog.css';
import { Select } from './Select.tsx';
import { useServices, useText } from './services.ts';

export function KeysDialog(): JSX.Element {
  const { settings, change } = useServices();
  const { layout } = settings.value;
  const text = useText(KEYS_TEXT);
  return (
    <Dialog title={useText(PAGE_TEXT).actions.help}>
      <Select
        label={text.layout}
        value={layout}
        options={text.layouts}
        onChange={(chosen) => change({ layout: chosen })}
      />
      {layout === 'speedcuber' && (
        <div class="keyboard">
          {SPEEDCUBER_ROWS.flat().map(({ key, move }) => (
            <kbd key={key}>
              <small>{key}</small> {move}
            </kbd>
          ))}
        </div>
      )}
      <KeyList byLetter={layout === 'letters'} />
      <hr />
      <Bindings />
    </Dialog>
  );
}

function KeyList({ byLetter }: { byLetter: boolean }): JSX.Element {
  const [text, { actions }] = [useText(KEYS_TEXT), useText(PAGE_TEXT)];
  const rows = [
    ...(byLetter
      ? [
          ['U D L R F B', text.faces],
          ['M E S', text.slices],
          ['X Y Z', text.rotations],
        ]
      : []),
    ['Shift', text.shift],
    ['Space', actions.scramble],
    ['Ctrl/⌘ Z', actions.undo],
    ['Ctrl/⌘ Shift Z', actions.redo],
    ['← → ↑ ↓', text.orbit],
    ['Home', actions['home-view']],
    ...(byLetter ? [['/', actions.type]] : []),
    ['↑ ↓', text.lines],
    ['Esc', text.escape],
    ['?', text.list],
  ];
  return (
    <dl class="keys">
      {rows.map(([keys, does]) => (
        <div key={keys}>
          <dt>
            {keys.split(' ').map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dt>
          <dd>{does}</dd>
        </div>
      ))}
    </dl>
  );
}
