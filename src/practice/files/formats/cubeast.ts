// Cubeast's CSV of a smart cube's solves. Most of its columns are its own analysis, which is not kept.
import { DNF, PLUS_TWO, type Timing } from '../../solve.ts';
import { byDate, type Details, type Format, timerFileOf, readRows } from '../format.ts';
import { flagIn, readWholeNumber, refuse, requireDates, type Row, textIn, wholeNumberIn } from '../row.ts';
import { hasColumns, rowsOf } from '../table.ts';

const SIGNATURE = ['id', 'date', 'dnf', 'time', 'session_name', 'scramble'];
const COLUMNS = [...SIGNATURE, 'timer_time', 'solution', 'description'];

export const CUBEAST: Format = {
  recognises: ({ table }) => hasColumns(table, SIGNATURE),
  read({ table }) {
    const penalties = table.columns.filter((name) => name.endsWith('two_second_penalty'));
    const rows = rowsOf(table, [...COLUMNS, ...penalties]);
    requireDates(rows);
    return timerFileOf('Cubeast', byDate(readRows(rows, (row) => detailsOf(row, penalties))));
  },
};

function detailsOf(row: Row, penalties: readonly string[]): Details {
  return {
    ...timingOf(row, PLUS_TWO * penalties.filter((name) => flagIn(row, name)).length),
    session: textIn(row, 'session_name').trim().normalize(),
    comment: textIn(row, 'description'),
    moves: movesOf(textIn(row, 'solution')),
  };
}

/** The time includes its penalties, and a DNF may have none. */
function timingOf(row: Row, penalty: number): Timing {
  const isDnf = flagIn(row, 'dnf');
  if (isDnf && textIn(row, 'time').trim() === '')
    return { ms: readWholeNumber(textIn(row, 'timer_time').trim()) ?? 0, penalty: DNF };
  const ms = wholeNumberIn(row, 'time') - penalty;
  return ms < 0 ? refuse(row, 'time') : { ms, penalty: isDnf ? DNF : penalty };
}

/** `U'[0] F'[278]` becomes `U'@0 F'@278`. */
function movesOf(solution: string): string {
  return solution.trim().replace(/\[/g, '@').replace(/]/g, '');
}
