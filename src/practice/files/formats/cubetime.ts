// CubeTime's CSV of one session. It records no penalties.
import { byDate, type Format, timerFileOf, readRows } from '../format.ts';
import { requireDates, textIn, timeIn } from '../row.ts';
import { changesResults, hasColumns, rowsOf } from '../table.ts';

const COLUMNS = ['time', 'comment', 'scramble', 'date'];

export const CUBETIME: Format = {
  recognises({ table }) {
    const named = table.columns.filter((name) => name !== '');
    // Any timer might use these names, so other columns are allowed only beside CubeTime's own order.
    const isOwn = named.length === COLUMNS.length || named.join().includes(COLUMNS.join());
    return hasColumns(table, COLUMNS) && isOwn && !changesResults(table);
  },
  read({ table }) {
    const rows = rowsOf(table, COLUMNS);
    requireDates(rows);
    const parsed = readRows(rows, (row) => ({ ...timeIn(row), comment: textIn(row, 'comment') }));
    return { ...timerFileOf('CubeTime', byDate(parsed)), lacksPenalties: true };
  },
};
