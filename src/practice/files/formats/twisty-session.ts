// Twisty Timer's export of one session, with no header: `"1:02.50";"scramble";"date"`, and `;"DNF"` after a DNF.
import { DNF } from '../../solve.ts';
import { byDate, type Details, type Format, timerFileOf, readRows } from '../format.ts';
import { refuse, type Row, textIn, timeIn } from '../row.ts';
import { firstCells, rowsOf } from '../table.ts';
import { readTime } from '../times.ts';

const COLUMNS = ['time', 'scramble', 'date', 'penalty'];
/** A DNF in inspection. */
const NO_TIME = '--';
const DATE = /^\d{1,4}[-/.] ?\d\d?[-/.] ?\d/;

export const TWISTY_SESSION: Format = {
  recognises({ table }) {
    const [time, _scramble, date = '', ...rest] = firstCells(table);
    return (
      (time === NO_TIME || readTime(time) !== undefined) && DATE.test(date) && /^(DNF)?$/i.test(rest.join(''))
    );
  },
  read({ table }) {
    const rows = rowsOf({ ...table, columns: COLUMNS }, COLUMNS);
    return timerFileOf('Twisty Timer', byDate(readRows(rows, detailsOf)));
  },
};

function detailsOf(row: Row): Details {
  const timing = textIn(row, 'time').trim() === NO_TIME ? { ms: 0, penalty: DNF } : timeIn(row);
  const mark = textIn(row, 'penalty').trim().toUpperCase();
  if (mark === '') return timing;
  return mark === 'DNF' ? { ms: timing.ms, penalty: DNF } : refuse(row, 'penalty');
}
