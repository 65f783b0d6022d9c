import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { CubeTextError } from '../../notation/cube-text.ts';
import { PAINT_TEXT } from '../../text/page/paint.ts';
import { cubeTextMessage } from '../../text/solution.ts';
import { useServices, useText } from '../services.ts';
import type { Painting } from './painting.ts';

export function CubeText({ painting }: { painting: Painting }): JSX.Element {
  const { language } = useServices();
  const text = useText(PAINT_TEXT);
  const typed = useSignal('');
  const fault = useSignal<CubeTextError | undefined>(undefined);
  return (
    <>
      <div class="row">
        <textarea
          class="grow cube-text"
          rows={1}
          aria-label={text.paste}
          placeholder={`${text.paste}…`}
          title={text.pasteHint}
          spellcheck={false}
          onInput={(event) => (typed.value = event.currentTarget.value)}
        />
        <button
          type="button"
          disabled={!typed.value.trim()}
          onClick={() => (fault.value = painting.read(typed.value))}
        >
          {text.read}
        </button>
      </div>
      {fault.value && (
        <p class="error" role="alert">
          {cubeTextMessage(fault.value, language.value)}
        </p>
      )}
    </>
  );
}
