import type { JSX } from 'preact';
import type { PlannedRow, Preview } from '../../../app/practice/importer.ts';
import { namesIn } from '../../../practice/log/log.ts';
import { CODE_PAGES } from '../../../text/code-pages.ts';
import { FILE_TEXT, HISTORY_TEXT, PRACTICE_TEXT } from '../../../text/en/practice.ts';
import { fileMessage, importTitle, remarksOn } from '../../../text/history.ts';
import { useLanguage, useText } from '../../page.ts';
import { Alert } from '../../ui/Alert.tsx';
import { Button } from '../../ui/controls/Button.tsx';
import { optionsOf, Select, Switch } from '../../ui/controls/Field.tsx';
import { reveal } from '../../ui/reveal.ts';
import { Sheet } from '../../ui/Sheet.tsx';
import type { PracticeProps } from '../PracticeTop.tsx';

type PreviewProps = PracticeProps & { preview: Preview };

export function ImportSheet({ practice }: PracticeProps): JSX.Element | null {
  const { importer } = practice;
  const language = useLanguage();
  const text = HISTORY_TEXT[language];
  const preview = importer.preview.value;
  const progress = importer.progress.value;
  if (preview?.ok === false)
    return (
      <div ref={reveal}>
        <Alert>{fileMessage(preview.error, language)}</Alert>
      </div>
    );
  if (!preview && !progress) return null;
  const found = preview?.value.found;
  return (
    <Sheet title={found ? importTitle(found, language) : text.import} onClose={() => importer.cancel()}>
      {progress && (
        <label class="import-progress stack tight">
          {text.tasks[progress.task]}
          <progress value={progress.share} />
        </label>
      )}
      {preview && !progress && <Plan preview={preview.value} practice={practice} />}
    </Sheet>
  );
}

function Plan({ preview, practice }: PreviewProps): JSX.Element {
  const { importer, store } = practice;
  const language = useLanguage();
  const text = HISTORY_TEXT[language];
  const { changed, clashes } = importer.totals.value;
  const fault = store.fault.value;
  return (
    <>
      <Remarks preview={preview} practice={practice} />
      {preview.rows.map((row) => (
        <Destination key={row.name} row={row} preview={preview} practice={practice} />
      ))}
      {changed > 0 && <p>{text.changes(changed)}</p>}
      {clashes > 0 && (
        <Switch
          label={text.overwrite(clashes)}
          on={preview.overwrites}
          onChange={(on) => importer.overwrite(on)}
        />
      )}
      {fault && <p class="error">{PRACTICE_TEXT[language].faults[fault]}</p>}
      <div class="import-actions buttons">
        <Button onClick={() => importer.cancel()}>{text.cancel}</Button>
        <Button kind="primary" onClick={() => importer.add()}>
          {text.addFound}
        </Button>
      </div>
    </>
  );
}

function Remarks({ preview: { found }, practice }: PreviewProps): JSX.Element {
  const language = useLanguage();
  const text = FILE_TEXT[language];
  return (
    <>
      {remarksOn(found, language).map((remark) => (
        <p key={remark}>{remark}</p>
      ))}
      {found.codePage && (
        <>
          <p>{text.notUnicode}</p>
          <Select<string>
            label={text.encoding}
            value={found.codePage}
            options={CODE_PAGES}
            onChange={(codePage) => practice.importer.readAgainAs(codePage)}
          />
        </>
      )}
    </>
  );
}

/** An option's value is its place in the list, since any text may be a session's name. */
function Destination({ row, preview, practice }: PreviewProps & { row: PlannedRow }): JSX.Element {
  const text = useText(HISTORY_TEXT);
  const present = namesIn(practice.store.log.value);
  const target = preview.targets.get(row.name);
  // Only new solves go anywhere.
  const isAllHere = row.count > 0 && row.fresh === 0;
  const targets = [...(isAllHere ? [target ?? row.home] : [row.ownName, ...present]), undefined];
  const places = isAllHere ? [text.stayHere] : [text.asNew(row.ownName), ...present.map(text.into)];
  const labels = [...places, text.leaveOut];
  return (
    <div class="import-row">
      <p>
        <b>{preview.found.unnamed ? preview.fileName : row.name}</b>
        <span class="small muted">{text.row(row.fresh, row.count - row.fresh)}</span>
      </p>
      <select
        class="input"
        aria-label={text.goesTo(row.name)}
        value={targets.indexOf(target)}
        onChange={({ currentTarget }) =>
          practice.importer.send(row.name, targets[currentTarget.selectedIndex])
        }
      >
        {optionsOf([...labels.entries()])}
      </select>
      {row.fresh > 0 && row.home !== undefined && target !== undefined && target !== row.home && (
        <p class="small muted">{text.onlyNew}</p>
      )}
    </div>
  );
}
