import type { JSX } from 'preact';
import { SOLVE_TEXT } from '../../text/en/solve.ts';
import { useApp, useText } from '../page.ts';
import { Select } from '../ui/controls/Field.tsx';

/** How long Auto waits between moves. */
export function PaceChoice(): JSX.Element {
  const { preferences } = useApp();
  const text = useText(SOLVE_TEXT);
  return (
    <Select
      label={text.pace}
      value={preferences.settings.value.pace}
      options={text.paces}
      onChange={(pace) => preferences.change({ pace })}
    />
  );
}
