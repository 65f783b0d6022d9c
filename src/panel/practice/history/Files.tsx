import { useSignal } from '@preact/signals';
import { Download, Upload } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { ExportKind } from '../../../app/practice/exports.ts';
import { USUAL_CODE_PAGE } from '../../../text/code-pages.ts';
import { HISTORY_TEXT } from '../../../text/en/practice.ts';
import { useLanguage, useText } from '../../page.ts';
import { Alert } from '../../ui/Alert.tsx';
import { Button } from '../../ui/controls/Button.tsx';
import { exportAs, type PracticeProps } from '../PracticeTop.tsx';
import { PasteReview } from '../review/PasteReview.tsx';
import { ImportSheet } from './ImportSheet.tsx';

export function Files({ practice }: PracticeProps): JSX.Element {
  const text = useText(HISTORY_TEXT);
  const language = useLanguage();
  const chooser = useRef<HTMLInputElement>(null);
  const outcome = useSignal<ExportKind | 'failed' | undefined>(undefined);
  const choose = async (input: HTMLInputElement): Promise<void> => {
    if (input.files?.[0]) await practice.importer.read(input.files[0], USUAL_CODE_PAGE[language]);
    input.value = '';
  };
  const save = async (kind: ExportKind): Promise<void> => {
    outcome.value = (await exportAs(kind, practice)) ? kind : 'failed';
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
          <Button key={kind} icon={Download} onClick={() => save(kind)}>
            {name}
          </Button>
        ))}
      </div>
      {practice.isBackupDue.value && <p class="small">{text.backupDue}</p>}
      <PasteReview practice={practice} />
      {outcome.value === 'cstimer' && <p class="small">{text.toCsTimer}</p>}
      {outcome.value === 'failed' && <Alert>{text.notExported}</Alert>}
      <ImportSheet practice={practice} />
    </section>
  );
}
