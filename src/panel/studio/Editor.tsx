import { effect } from '@preact/signals';
import type { JSX, RefObject } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { undoKeyOf } from '../../app/input/keys.ts';
import type { StudioScreen } from '../../app/studio/studio.ts';
import type { Draft } from '../../notation/editing/draft.ts';
import type { Span } from '../../notation/errors.ts';
import { STUDIO_TEXT } from '../../text/en/studio.ts';
import { notationMessage } from '../../text/errors.ts';
import { useApp, useLanguage, useText } from '../page.ts';
import { Alert } from '../ui/Alert.tsx';
import { reveal } from '../ui/reveal.ts';
import './Editor.css';

export interface StudioProps {
  studio: StudioScreen;
}

type Props = StudioProps & { field: 'setup' | 'alg' };
type Marked = Span & { kind: 'error' | 'current' | 'remark' };

/** A plain text area, for the sake of every keyboard and screen reader, over a copy of its text that shows the marks. */
export function Editor({ studio, field }: Props): JSX.Element {
  const id = useId();
  const text = useText(STUDIO_TEXT);
  const draft = studio.editor.parsed.value[field];
  const area = useRef<HTMLTextAreaElement>(null);
  useCaret(area, { studio, field });
  useTypingKey(area, field === 'alg');
  return (
    <div class="editor" data-field={field}>
      <label class="small muted" for={id}>
        {text.fields[field]}
      </label>
      <div class="editor-text" translate={false}>
        <Marks studio={studio} field={field} />
        <textarea
          ref={area}
          id={id}
          spellcheck={false}
          autocapitalize="none"
          autocorrect="off"
          placeholder={text.hints[field]}
          aria-invalid={draft.errors.length > 0}
          value={studio.work[field]}
          onInput={({ currentTarget }) => offer(currentTarget, { studio, field })}
          onKeyDown={(event) => undoByKey(event, studio)}
        />
      </div>
      <Faults draft={draft} written={studio.work[field]} />
    </div>
  );
}

/** A button far down the panel may have changed it. */
export function revealAlgorithm(): void {
  reveal(document.querySelector('.editor[data-field=alg]'));
}

/** The text area's own letters are invisible, so it must not keep any that were refused. */
function offer(area: HTMLTextAreaElement, { studio, field }: Props): void {
  studio.type(field, area.value, area.selectionEnd);
  if (area.value !== studio.work[field]) area.value = studio.work[field];
}

/** The browser's own Undo knows nothing of what the buttons and the cube have written. */
function undoByKey(event: KeyboardEvent, studio: StudioScreen): void {
  const type = undoKeyOf(event);
  if (!type) return;
  event.preventDefault();
  studio.take({ type });
}

/** The algorithm's caret and the controller's follow each other. */
function useCaret(area: RefObject<HTMLTextAreaElement | null>, { studio, field }: Props): void {
  const caret = studio.editor.history.caret.value;
  useLayoutEffect(() => {
    const element = field === 'alg' ? area.current : null;
    if (element && element === document.activeElement && caretOf(element) !== caret)
      element.setSelectionRange(caret, caret);
  }, [area, field, caret, studio.work.alg]);
  useLayoutEffect(() => {
    const element = field === 'alg' ? area.current : null;
    if (!element) return undefined;
    const listening = new AbortController();
    const tell = (): void => {
      if (element === document.activeElement && element.value === studio.work.alg)
        studio.editor.moveCaret(caretOf(element));
    };
    // A text that was written from outside leaves the browser's caret at its end.
    const resume = (): void => {
      const { value } = studio.editor.history.caret;
      if (element.selectionStart === element.value.length) element.setSelectionRange(value, value);
    };
    document.addEventListener('selectionchange', tell, { signal: listening.signal });
    element.addEventListener('keyup', tell, { signal: listening.signal });
    element.addEventListener('focus', resume, { signal: listening.signal });
    return () => listening.abort();
  }, [area, studio, field]);
}

/** The key that goes to the Moves box elsewhere comes to the algorithm here. */
function useTypingKey(area: RefObject<HTMLTextAreaElement | null>, isWanted: boolean): void {
  const { input } = useApp();
  useLayoutEffect(() => {
    const earlier = input.focus.peek();
    return effect(() => {
      const asked = input.focus.value;
      if (isWanted && asked !== earlier && asked?.target === 'moves-box') area.current?.focus();
    });
  }, [area, input, isWanted]);
}

function caretOf({ selectionDirection, selectionStart, selectionEnd }: HTMLTextAreaElement): number {
  return selectionDirection === 'backward' ? selectionStart : selectionEnd;
}

function Marks({ studio, field }: Props): JSX.Element {
  const written = studio.work[field];
  const parsed = studio.editor.parsed.value;
  const { syntax, errors } = parsed[field];
  const current = field === 'alg' ? parsed.moves[studio.game.timeline.value.cursor - 1] : undefined;
  const marks: Marked[] = [
    ...errors.map((span): Marked => ({ ...span, kind: 'error' })),
    ...syntax.marks.map((span): Marked => ({ ...span, kind: 'remark' })),
    ...(current ? [{ ...current, kind: 'current' as const }] : []),
  ].sort((a, b) => a.start - b.start);
  // A fault may span others, and none may be written twice.
  const apart = marks.filter(({ start }, at) =>
    marks.slice(Math.max(0, at - 30), at).every(({ end }) => end <= start),
  );
  return (
    <div aria-hidden="true">
      {apart.map(({ start, end, kind }, at) => (
        <>
          {written.slice(apart[at - 1]?.end ?? 0, start)}
          <mark data-kind={kind}>{written.slice(start, end)}</mark>
        </>
      ))}
      {written.slice(apart.at(-1)?.end ?? 0)}{' '}
    </div>
  );
}

function Faults({ draft: { errors }, written }: { draft: Draft; written: string }): JSX.Element | null {
  const language = useLanguage();
  if (errors.length === 0) return null;
  return (
    <Alert small whileTyping>
      {notationMessage(written, errors[0], language)}{' '}
      {errors.length > 1 && STUDIO_TEXT[language].moreErrors(errors.length - 1)}
    </Alert>
  );
}
