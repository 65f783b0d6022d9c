import { effect, useSignal } from '@preact/signals';
import { CornerDownLeft } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { InputRouter } from '../../app/input/router.ts';
import { undoKeyOf } from '../../app/input/keys.ts';
import type { Typing } from '../../app/input/typing.ts';
import { SHELL_TEXT } from '../../text/en/shell.ts';
import { useApp, useText } from '../page.ts';
import { Button } from '../ui/controls/Button.tsx';
import { LinePreview } from './LinePreview.tsx';
import { usePasteIntoBox } from './usePasteIntoBox.ts';
import './MovesBox.css';

/** Beyond this, laying the text out a second time to mark it would be felt. */
const LONGEST_MARKED = 20_000;
/** What browsers report for a key that an input method has taken; Safari gives no other sign. */
const COMPOSING_KEY_CODE = 229;

/** `idleHint` tells of the keys, which mean other things than letters in the box do. */
export function MovesBox({ idleHint = '' }: { idleHint?: string }): JSX.Element {
  const { typing, input } = useApp();
  const text = useText(SHELL_TEXT);
  const mirror = useRef<HTMLDivElement>(null);
  const box = useRef<HTMLTextAreaElement>(null);
  const focused = useSignal(false);
  const noteFocus = (event: FocusEvent): void => {
    focused.value = event.type === 'focus';
  };
  useLayoutEffect(() => effect(() => focusIfAsked(input, box.current)), [input]);
  const isRefused = typing.refused.value;
  useLayoutEffect(() => {
    if (isRefused) scrollToFault(box.current, mirror.current);
  }, [isRefused]);
  usePasteIntoBox();
  return (
    <div>
      <div class="moves-box">
        <div class="mirror" ref={mirror} aria-hidden="true">
          <Marked typing={typing} />
        </div>
        <textarea
          {...PLAIN_TEXT}
          ref={box}
          aria-label={text.moves}
          aria-invalid={isRefused}
          placeholder={text.placeholder}
          value={typing.text.value}
          onInput={(event) => typing.edit(event.currentTarget.value)}
          onKeyDown={(event) => onKey(event, event.currentTarget, typing)}
          onScroll={(event) => mirror.current?.scrollTo(0, event.currentTarget.scrollTop)}
          onFocus={noteFocus}
          onBlur={noteFocus}
        />
        <Button icon={CornerDownLeft} label={text.enter} onClick={() => typing.enter()} />
      </div>
      <LinePreview typing={typing} hint={focused.value ? text.boxHint : idleHint} />
    </div>
  );
}

const PLAIN_TEXT = {
  id: 'moves',
  rows: 1,
  'aria-describedby': 'preview',
  spellcheck: false,
  autocapitalize: 'none',
  autocomplete: 'off',
  enterkeyhint: 'go',
} as const;

function focusIfAsked(input: InputRouter, box: HTMLElement | null): void {
  if (input.focus.value?.target !== 'moves-box') return;
  box?.focus();
  input.focus.value = undefined;
}

/** A paste leaves the box at its end, and the fault may be in the first line. */
function scrollToFault(box: HTMLElement | null, mirror: HTMLElement | null): void {
  const mark = mirror?.querySelector('mark');
  if (box && mark) box.scrollTop = mark.offsetTop - box.clientHeight / 2;
}

/** An unseen copy of the text behind the box, which gives the box its height and marks the error. */
function Marked({ typing }: { typing: Typing }): JSX.Element {
  const text = typing.text.value;
  const parsed = typing.parsed.value;
  if (parsed.ok || 'kind' in parsed.error || text.length > LONGEST_MARKED) return <>{text.slice(0, 400)} </>;
  const { start, end } = parsed.error;
  return (
    <>
      {text.slice(0, start)}
      <mark>{text.slice(start, end)}</mark>
      {text.slice(end)}{' '}
    </>
  );
}

function onKey(event: KeyboardEvent, box: HTMLTextAreaElement, typing: Typing): void {
  if (event.isComposing || event.keyCode === COMPOSING_KEY_CODE) return;
  const { value, selectionStart, selectionEnd } = box;
  const travel = value === '' && undoKeyOf(event);
  if (travel) typing.travel(travel);
  else if (event.shiftKey) return;
  else if (event.key === 'Enter') enter(box, typing);
  else if (event.key === 'ArrowUp' && !value.slice(0, selectionStart).includes('\n')) typing.recall(1);
  else if (event.key === 'ArrowDown' && !value.includes('\n', selectionEnd)) typing.recall(-1);
  else return;
  event.preventDefault();
}

function enter(box: HTMLTextAreaElement, typing: Typing): void {
  typing.enter();
  // The next key may come before the next render.
  if (typing.text.value === '') box.value = '';
}
