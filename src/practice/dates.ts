const YEAR_FIRST = /^(\d{4})[-/.] ?(\d\d?)[-/.] ?(\d\d?)\.?(.*)$/;
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)(?!\d)(.*)$/;
const TIME = /^[ T,]*(?:(오전|오후) ?)?(?:(\d\d?):(\d\d)(?::(\d\d))?)? ?(am|pm)?$/i;

/** Which comes first in a file's dates such as `10/09/2025`. Dots mean the day; otherwise a number over 12 must tell. */
export function dateOrder(dates: readonly string[]): 'day' | 'month' | 'unknown' | undefined {
  const found = dates.flatMap((date) => [YEAR_LAST.exec(date.trim())].filter((match) => match !== null));
  if (found.length === 0) return undefined;
  if (found.some((match) => match[2] === '.' || Number(match[1]) > 12)) return 'day';
  return found.some((match) => Number(match[3]) > 12) ? 'month' : 'unknown';
}

/** In local time unless it names its zone; NaN for what is no date. */
export function readDate(text: string, dayFirst: boolean): number {
  if (/^\d{4}-\d\d-\d\dT.*(Z|[+-]\d\d:?\d\d)$/.test(text)) return Date.parse(text);
  if (/^(\d\d?[ -][a-z]{3,9}|[a-z]{3,9} \d\d?,?)[ -]\d{4}/i.test(text)) return Date.parse(text);
  // A spreadsheet's own number for a date: days since 30 December 1899.
  const days = /^\d{5}([.,]\d+)?$/.test(text) && Number(text.replace(',', '.'));
  if (!days) return readNumericDate(text, dayFirst);
  return new Date(1899, 11, 30 + Math.floor(days), 0, 0, Math.round(86_400 * (days % 1))).getTime();
}

function readNumericDate(text: string, dayFirst: boolean): number {
  const [, first, , second, lastYear, lastTime] = YEAR_LAST.exec(text) ?? [];
  const yearLast = [
    '',
    lastYear?.padStart(4, '20'),
    ...(dayFirst ? [second, first] : [first, second]),
    lastTime,
  ];
  const [, year, month, day, time = '?'] = YEAR_FIRST.exec(text) ?? yearLast;
  if (Number(month) > 12 || Number(day) > 31) return NaN;
  return new Date(Number(year), Number(month) - 1, Number(day), ...readClock(time)).getTime();
}

function readClock(text: string): [hours: number, minutes: number, seconds: number] {
  const [whole, korean, hour = 0, minute = 0, second = 0, half = korean] = TIME.exec(text) ?? [];
  const hours = half ? (Number(hour) % 12) + (/pm|오후/i.test(half) ? 12 : 0) : Number(hour);
  return [whole === undefined ? NaN : hours, Number(minute), Number(second)];
}
