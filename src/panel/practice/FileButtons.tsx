import { type Signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { failure, type Result } from '../../cube/result.ts';
import { encodingOf } from '../../notation/encoding.ts';
import { type FileError, MOST_FILE_MB } from '../../practice/file-error.ts';
import { type Found, readTimerFile } from '../../practice/files.ts';
import { writeBackup, writeCsTimer } from '../../practice/json-files.ts';
import { writeCsv } from '../../practice/table-files.ts';
import { PRACTICE_TEXT } from '../../text/page/practice.ts';
import { fileMessage, remarksOn } from '../../text/timer-files.ts';
import { download, focusOnArrival } from '../actions.ts';
import { useServices, useText } from '../services.ts';
import { toast } from '../state.ts';
import type { Logbook } from './logbook.ts';
import type { Practice } from './practice.ts';

type Reading = Result<Found, FileError> | undefined;

const EXPORTS = {
  backup: [writeBackup, 'json'],
  cstimer: [writeCsTimer, 'txt'],
  solves: [writeCsv, 'csv'],
} as const;

export async function exportAs(kind: keyof typeof EXPORTS, logbook: Logbook): Promise<void> {
  const [write, extension] = EXPORTS[kind];
  const name = `cubist-${kind}-${new Date().toISOString().slice(0, 10)}.${extension}`;
  download(name, new Blob([write(await logbook.everything())]));
}

export function FileButtons({ practice }: { practice: Practice }): JSX.Element {
  const { language } = useServices();
  const text = useText(PRACTICE_TEXT);
  const chooser = useRef<HTMLInputElement>(null);
  const reading = useSignal<Reading>(undefined);
  const choose = async (input: HTMLInputElement): Promise<void> => {
    reading.value = input.files?.[0] && (await read(input.files[0]));
    input.value = '';
  };
  return (
    <section aria-label={text.files}>
      <input ref={chooser} type="file" hidden onChange={(event) => choose(event.currentTarget)} />
      <div class="buttons">
        <button type="button" onClick={() => chooser.current?.click()}>
          {text.import}
        </button>
        <button type="button" onClick={() => exportAs('backup', practice.logbook)}>
          ↓ {text.backup}
        </button>
        <button type="button" onClick={() => exportAs('cstimer', practice.logbook)}>
          ↓ csTimer
        </button>
        <button type="button" onClick={() => exportAs('solves', practice.logbook)}>
          ↓ CSV
        </button>
      </div>
      {reading.value?.ok === false && (
        <p class="error" role="alert">
          {fileMessage(reading.value.error, language.value)}
        </p>
      )}
      {reading.value?.ok && <Preview found={reading.value.value} reading={reading} practice={practice} />}
    </section>
  );
}

async function read(file: File): Promise<Reading> {
  if (file.size > MOST_FILE_MB * 1e6) return failure({ code: 'too-large' });
  const bytes = new Uint8Array(await file.arrayBuffer());
  return readTimerFile(new TextDecoder(encodingOf(bytes)).decode(bytes));
}

function Preview({
  found,
  reading,
  practice,
}: {
  found: Found;
  reading: Signal<Reading>;
  practice: Practice;
}): JSX.Element {
  const { language } = useServices();
  const text = useText(PRACTICE_TEXT);
  const adding = useSignal(false);
  const add = async (): Promise<void> => {
    adding.value = true;
    const added = await practice.logbook.merge(found);
    adding.value = false;
    if (added === undefined) return;
    toast.value = (spoken) => PRACTICE_TEXT[spoken].added(added, found.solves.length - added);
    reading.value = undefined;
    if (found.solves.length > 0) practice.choose({ session: found.solves[0].session });
  };
  return (
    <div class="card fields">
      <p>
        {[
          text.found(found.format, found.solves.length, found.sessions.slice(0, 12).join(', ')),
          ...remarksOn(found, language.value),
        ].join(' ')}
      </p>
      <div class="buttons">
        <button type="button" class="primary" disabled={adding.value} ref={focusOnArrival} onClick={add}>
          {adding.value ? text.adding : text.addFound}
        </button>
        <button type="button" onClick={() => (reading.value = undefined)}>
          {text.cancel}
        </button>
      </div>
    </div>
  );
}
