import { Download, Upload } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Importer } from '../../../app/practice/importer.ts';
import type { Found } from '../../../practice/files/read.ts';
import { PRACTICE_TEXT } from '../../../text/page/practice.ts';
import { fileMessage, remarksOn } from '../../../text/timer-files.ts';
import { useLanguage, useText } from '../../page.ts';
import { Button } from '../../ui/Button.tsx';
import { exportAs, type PracticeProps } from '../PracticeTop.tsx';

const MOST_SESSIONS_NAMED = 12;

export function Files({ practice }: PracticeProps): JSX.Element {
  const { importer } = practice;
  const language = useLanguage();
  const text = useText(PRACTICE_TEXT);
  const chooser = useRef<HTMLInputElement>(null);
  const reading = importer.reading.value;
  const choose = async (input: HTMLInputElement): Promise<void> => {
    if (input.files?.[0]) await importer.read(input.files[0]);
    input.value = '';
  };
  const exports = [
    ['backup', text.backup],
    ['cstimer', 'csTimer'],
    ['solves', 'CSV'],
  ] as const;
  return (
    <section class="stack" aria-label={text.files}>
      <input ref={chooser} type="file" hidden onChange={(event) => choose(event.currentTarget)} />
      <div class="buttons">
        <Button icon={Upload} onClick={() => chooser.current?.click()}>
          {text.import}
        </Button>
        {exports.map(([kind, name]) => (
          <Button key={kind} icon={Download} onClick={() => exportAs(kind, practice)}>
            {name}
          </Button>
        ))}
      </div>
      {reading?.ok === false && (
        <p class="error" role="alert">
          {fileMessage(reading.error, language)}
        </p>
      )}
      {reading?.ok && <Preview found={reading.value} importer={importer} />}
    </section>
  );
}

function Preview({ found, importer }: { found: Found; importer: Importer }): JSX.Element {
  const language = useLanguage();
  const text = useText(PRACTICE_TEXT);
  const summary = text.found(
    found.format,
    found.solves.length,
    found.sessions.slice(0, MOST_SESSIONS_NAMED).join(', '),
  );
  return (
    <div class="card stack" ref={focusButton}>
      <p>{[summary, ...remarksOn(found, language)].join(' ')}</p>
      <div class="buttons">
        <Button kind="primary" unavailable={importer.adding.value} onClick={() => importer.add()}>
          {importer.adding.value ? text.adding : text.addFound}
        </Button>
        <Button onClick={() => importer.cancel()}>{text.cancel}</Button>
      </div>
    </div>
  );
}

function focusButton(card: HTMLElement | null): void {
  card?.querySelector('button')?.focus();
}
