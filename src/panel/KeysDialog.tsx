import type { JSX } from 'preact';
import { KEYS_TEXT } from '../text/keys.ts';
import { PAGE_TEXT } from '../text/page.ts';
import { Dialog } from './Dialog.tsx';
import { useText } from './services.ts';

export function KeysDialog(): JSX.Element {
  const [text, { actions }] = [useText(KEYS_TEXT), useText(PAGE_TEXT)];
  const rows = [
    ['U D L R F B', text.faces],
    ['M E S', text.slices],
    ['X Y Z', text.rotations],
    ['Shift', text.shift],
    ['Space', actions.scramble],
    ['Ctrl/⌘ Z', actions.undo],
    ['Ctrl/⌘ Shift Z', actions.redo],
    ['← → ↑ ↓', text.orbit],
    ['Home', actions['home-view']],
    ['/', actions.type],
    ['↑ ↓', text.lines],
    ['Esc', text.escape],
    ['?', text.list],
  ];
  return (
    <Dialog title={actions.help}>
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
    </Dialog>
  );
}
