import { CornerDownLeft } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { PAGE_TEXT } from '../text/page/shell.ts';
import { focusCube } from './actions.ts';
import { IconButton } from './IconButton.tsx';
import { LinePreview } from './LinePreview.tsx';
import './MovesBox.css';
import { useServices, useText } from './services.ts';
import { Typing } from './typing.ts';

/** Beyond this, laying the text out a second time to mark it would be felt. */
const LONGEST_MARKED = 20_000;
/** What browsers report for a key that an input method has taken; Safari gives no other sign. */
const COMPOSING_KEY_CODE = 229;

export function MovesBox(): JSX.Element {
  const services = useServices();
  const text = useText(PAGE_TEXT);
  const typing = useMemo(() => new Typing(services), [services]);
  const mirror = useRef<HTMLDivElement>(null);
  return (
    <div>
      <div class="moves-box">
        <div class="mirror" ref={mirror} aria-hidden="true">
          <Marked typing={typing} />
        </div>
        <textarea
          id="moves"
          rows={1}
          aria-label={text.moves}
          aria-describedby="preview"
          aria-invalid={typing.refused.value}
          placeholder={text.placeholder}
          spellcheck={false}
          autocapitalize="characters"
          autocomplete="off"
          enterkeyhint="go"
          value={typing.text.value}
          onInput={(event) => typing.edit(event.currentTarget.value)}
          onKeyDown={(event) => onKey(event, event.currentTarget, typing)}
          onScroll={(event) => mirror.current?.scrollTo(0, event.currentTarget.scrollTop)}
        />
        <IconButton icon={CornerDownLeft} label={text.enter} onClick={() => typing.enter()} />
      </div>
      <LinePreview typing={typing} />
    </div>
  );
}

/** An unseen copy of the text behind the box, which gives the box its height and marks the error. */
function Marked({ typing }: { typing: Typing }): JSX.Element {
  const [text, reading] = [typing.text.value, typing.reading.value];
  if (reading.ok || 'kind' in reading.error || text.length > LONGEST_MARKED)
    return <>{text.slice(0, 400)} </>;
  const { start, end } = reading.error;
  return (
    <>
      {text.slice(0, start)}
      <mark>{text.slice(start, end)}</mark>
      {text.slice(end)}{' '}
    </>
  );
}

function onKey(event: KeyboardEvent, box: HTMLTextAreaElement, typing: Typing): void {
  if (event.isComposing || event.keyCode === COMPOSING_KEY_CODE || event.shiftKey) return;
  const { value, selectionStart, selectionEnd } = box;
  if (event.key === 'Enter') enter(box, typing);
  else if (event.key === 'Escape') focusCube();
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
