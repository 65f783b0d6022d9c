import type { JSX } from 'preact';
import type { ExportKind, PracticeScreen } from '../../app/practice/practice.ts';
import { formatResult, resultOf } from '../../practice/solve.ts';
import { PRACTICE_TEXT } from '../../text/page/practice.ts';
import { download } from '../download.ts';
import { useText } from '../page.ts';
import { Button } from '../ui/Button.tsx';
import { Segments } from '../ui/Segments.tsx';

export interface PracticeProps {
  practice: PracticeScreen;
}

export async function exportAs(kind: ExportKind, practice: PracticeScreen): Promise<void> {
  const { name, text } = await practice.exportAs(kind);
  download(name, new Blob([text]));
}

/** The choice of view, and whatever must be said in all of them. */
export function PracticeTop({ practice }: PracticeProps): JSX.Element {
  const text = useText(PRACTICE_TEXT);
  const deleted = practice.logbook.deleted.value;
  return (
    <div class="stack">
      <Segments
        label={text.view}
        value={practice.choices.value.view}
        options={text.views}
        onChange={(view) => practice.choose({ view })}
      />
      <Trouble practice={practice} />
      {deleted && (
        <div class="card row">
          <p class="grow">{text.removed(formatResult(resultOf(deleted)))}</p>
          <Button onClick={() => practice.logbook.restore(deleted)}>{text.restore}</Button>
        </div>
      )}
    </div>
  );
}

function Trouble({ practice }: PracticeProps): JSX.Element | null {
  const { logbook } = practice;
  const text = useText(PRACTICE_TEXT);
  const times = logbook.unsaved.value.map((solve) => formatResult(resultOf(solve))).join(', ');
  if (!times && !logbook.failed.value) return null;
  return (
    <div class="card stack">
      <p class="error" role="alert">
        {times ? text.unsaved(times) : text.failed}
      </p>
      {times && (
        <div class="buttons">
          <Button onClick={() => logbook.retry()}>{text.retry}</Button>
          <Button kind="primary" onClick={() => exportAs('backup', practice)}>
            {text.backup}
          </Button>
        </div>
      )}
    </div>
  );
}
