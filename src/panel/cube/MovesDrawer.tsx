import { effect, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Game } from '../../app/game/game.ts';
import { SHELL_TEXT } from '../../text/en/shell.ts';
import { useApp, useText } from '../page.ts';
import { Disclosure } from '../ui/controls/Disclosure.tsx';
import { FacePad } from './FacePad.tsx';
import { MovesBox } from './MovesBox.tsx';
import { Net } from './Net.tsx';
import { usePasteIntoBox } from './usePasteIntoBox.ts';

/** The net and the Moves box, one press away. */
export function MovesDrawer({ game }: { game: Game }): JSX.Element {
  const { input } = useApp();
  const open = useSignal(false);
  usePasteIntoBox();
  useLayoutEffect(
    () =>
      effect(() => {
        if (input.focus.value?.target === 'moves-box') open.value = true;
      }),
    [input, open],
  );
  return (
    <Disclosure title={useText(SHELL_TEXT).drawer} open={open}>
      <MovesBox />
      <Net game={game} />
      <FacePad game={game} />
    </Disclosure>
  );
}
