import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { StepName } from '../../../methods/steps/cut.ts';
import type { CaseTable } from '../../../practice/insight/usual.ts';
import { COACH_TEXT } from '../../../text/en/coach.ts';
import { STEP_NAMES } from '../../../text/en/steps.ts';
import { useText } from '../../page.ts';
import { Disclosure } from '../../ui/controls/Disclosure.tsx';
import { Segments } from '../../ui/controls/Segments.tsx';
import { OwnCasePicture } from '../drill/Cases.tsx';
import type { PracticeProps } from '../PracticeTop.tsx';

const COLUMNS = ['count', 'recognition', 'execution', 'looks'] as const;

export function CaseTables({ practice }: PracticeProps): JSX.Element | null {
  const text = useText(COACH_TEXT);
  const names = useText(STEP_NAMES);
  const chosen = useSignal<StepName | undefined>(undefined);
  const tables = practice.coach.caseTables.value;
  const table = tables.find(({ step }) => step === chosen.value) ?? tables.at(-1);
  if (!table) return null;
  return (
    <div class="case-tables coach-card">
      <Disclosure title={text.cases}>
        <Segments
          label={text.step}
          value={table.step}
          options={Object.fromEntries(tables.map(({ step }) => [step, names[step]]))}
          onChange={(step) => {
            chosen.value = step;
          }}
        />
        <p class="small muted">{text.legend}</p>
        <Table rows={table.rows} practice={practice} />
      </Disclosure>
    </div>
  );
}

function Table({ rows, practice }: PracticeProps & Pick<CaseTable, 'rows'>): JSX.Element {
  const text = useText(COACH_TEXT);
  const order = useSignal<(typeof COLUMNS)[number]>('count');
  const sorted = rows.toSorted((a, b) => b[order.value] - a[order.value]);
  return (
    <table class="case-table small">
      <thead>
        <tr>
          <th scope="col">{text.case}</th>
          {COLUMNS.map((column) => (
            <th key={column} scope="col" aria-sort={column === order.value ? 'descending' : undefined}>
              <button
                type="button"
                onClick={() => {
                  order.value = column;
                }}
              >
                {text.columns[column]}
              </button>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {sorted.map((row) => (
          <Row key={row.each.id} row={row} practice={practice} />
        ))}
      </tbody>
    </table>
  );
}

function Row({ row, practice }: PracticeProps & { row: CaseTable['rows'][number] }): JSX.Element {
  const { each, latest, count, recognition, execution, looks } = row;
  return (
    <tr>
      <th scope="row">
        <button type="button" class="row" onClick={() => practice.review(latest.solve, latest.index)}>
          <OwnCasePicture each={each} practice={practice} />
          {each.id}
        </button>
      </th>
      <td>{count}</td>
      <td>{(recognition / 1000).toFixed(1)}</td>
      <td>{(execution / 1000).toFixed(1)}</td>
      <td>{looks.toFixed(1)}</td>
    </tr>
  );
}
