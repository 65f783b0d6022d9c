import type { JSX } from 'preact';
import type { ExportKind } from '../../app/practice/exports.ts';
import type { PracticeScreen } from '../../app/practice/practice.ts';
import { isBlocked } from '../../practice/log/undo.ts';
import { formatSingle } from '../../practice/posted.ts';
import { HISTORY_TEXT, PRACTICE_TEXT } from '../../text/en/practice.ts';
import { describeUndoable } from '../../text/history.ts';
import { download } from '../download.ts';
import { useLanguage, useText } from '../page.ts';
import { Alert } from '../ui/Alert.tsx';
import { Button } from '../ui/controls/Button.tsx';
import { Segments } from '../ui/controls/Segments.tsx';
import type { Undo } from '../../practice/log/log.ts';

export interface PracticeProps {
  practice: PracticeScreen;
}

/** Says whether there was a file to give. */
export async function exportAs(kind: ExportKind, practice: PracticeScreen): Promise<boolean> {
  const files = await practice.exportAs(kind);
  for (const file of files ?? []) download(file.name, new Blob([file.text]));
  return files !== undefined;
}

/** The choice of view, and whatever must be said in all of them. */
export function PracticeTop({ practice }: PracticeProps): JSX.Element {
  const text = useText(PRACTICE_TEXT);
  return (
    <div class="stack">
      <Segments
        label={text.view}
        value={practice.choices.value.view}
        options={text.views}
        onChange={(view) => practice.showView(view)}
      />
      <StorageFault practice={practice} />
    </div>
  );
}

export function UndoRow({ undo, practice }: PracticeProps & { undo: Undo }): JSX.Element {
  const text = useText(HISTORY_TEXT);
  const labels: Partial<Record<Undo['deed']['kind'], string>> = {
    deleted: text.restore,
    'session-deleted': text.restore,
    'import-undone': text.importAgain,
  };
  const blocked = isBlocked(practice.store.log.value, undo);
  return (
    <div class="row">
      <p class="grow small">
        {describeUndoable(undo.deed, useLanguage())} {blocked && text.blocked}
      </p>
      <Button unavailable={blocked} onClick={() => practice.sessions.undo(undo)}>
        {labels[undo.deed.kind] ?? text.undo}
      </Button>
    </div>
  );
}

function StorageFault({ practice }: PracticeProps): JSX.Element | null {
  const { store } = practice;
  const text = useText(PRACTICE_TEXT);
  const fault = store.fault.value;
  if (!fault) return null;
  const times = store.outbox.value.solves.map(formatSingle).join(', ');
  return (
    <div class="card stack">
      <Alert>
        {text.faults[fault]} {times && text.unsaved(times)}
      </Alert>
      <div class="buttons">
        {fault !== 'blocked' && <Button onClick={() => store.retry()}>{text.retry}</Button>}
        {times && (
          <Button kind="primary" onClick={() => exportAs('unsaved', practice)}>
            {text.exportUnsaved}
          </Button>
        )}
      </div>
    </div>
  );
}
