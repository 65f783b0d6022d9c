import type { JSX } from 'preact';
import { type Keymap, SPEEDCUBER_ROWS } from '../../../app/input/keys.ts';
import { KEYS_TEXT } from '../../../text/en/sheets.ts';
import { SHELL_TEXT, type ShellText } from '../../../text/en/shell.ts';
import { useApp, useText } from '../../page.ts';
import { Select } from '../../ui/controls/Field.tsx';
import { Bindings } from './Bindings.tsx';
import './Sheets.css';
import { bindingOn, scramblesBySpace } from '../../../app/input/key-names.ts';

const ARROWS: Record<string, string> = { ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓' };

export function Keys(): JSX.Element {
  const { preferences } = useApp();
  const keymap = preferences.settings.value;
  const { layout } = keymap;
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
              <small>{key}</small> {bindingOn(key, keymap) ? '•' : move}
            </kbd>
          ))}
        </div>
      )}
      <KeyList keymap={keymap} />
      <Bindings />
    </>
  );
}

function KeyList({ keymap }: { keymap: Keymap }): JSX.Element {
  const rows = rowsOf(keymap, useText(KEYS_TEXT), useText(SHELL_TEXT));
  return (
    <dl class="key-list small">
      {rows
        .filter(([keys]) => keys.length > 0)
        .map(([keys, does]) => (
          <div key={does}>
            <dt>
              {keys.map((key) => (
                <kbd key={key} class="key">
                  {ARROWS[key] ?? key}
                </kbd>
              ))}
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
    </dl>
  );
}

/** A key that the person has bound is left out, since it is listed among their own. */
function rowsOf(keymap: Keymap, text: typeof KEYS_TEXT.en, { actions }: ShellText): [string[], string][] {
  const unbound = (keys: string): string[] => keys.split(' ').filter((key) => !bindingOn(key, keymap));
  const letters = (keys: string): string[] => (keymap.layout === 'letters' ? unbound(keys) : []);
  return [
    [letters('U D L R F B'), text.faces],
    [letters('M E S'), text.slices],
    [letters('X Y Z'), text.rotations],
    [['Shift'], text.shift],
    [letters("' 2"), text.suffix],
    [letters('Q'), actions.quit],
    [letters('/'), actions.type],
    [['Space'], scramblesBySpace(keymap) ? text.space : text.spaceRebound],
    [['Ctrl/⌘', 'Z'], actions.undo],
    [['Ctrl/⌘', 'Shift', 'Z'], actions.redo],
    [['Ctrl/⌘', 'V'], text.paste],
    [unbound('ArrowLeft ArrowRight ArrowUp ArrowDown'), text.orbit],
    [unbound('Home'), actions['home-view']],
    [['ArrowUp', 'ArrowDown'], text.lines],
    [['Esc'], text.escape],
    [['?'], text.list],
  ];
}
