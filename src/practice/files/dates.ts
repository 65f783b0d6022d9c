const YEAR_FIRST = /^(\d{4})[-/.] ?(\d\d?)[-/.] ?(\d\d?)\.?(.*)$/;
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)(?!\d)(.*)$/;
const TIME = /^[ T,]*(?:(오전|오후) ?)?(?:(\d\d?):(\d\d)(?::(\d\d))?)? ?(am|pm)?$/i;

type DateParts = Record<'year' | 'month' | 'day' | 'time', string>;

/** Which comes first in a file's dates such as `10/09/2025`. Dots mean the day; otherwise a number over 12 must tell. */
export function dateOrder(dates: readonly string[]): 'day' | 'month' | 'unknown' | undefined {
  const found = dates.map((date) => YEAR_LAST.exec(date.trim())).filter((match) => match !== null);
  if (found.length === 0) return undefined;
  if (found.some((match) => match[2] === '.' || Number(match[1]) > 12)) return 'day';
  return found.some((match) => Number(match[3]) > 12) ? 'month' : 'unknown';
}

/** In local time unless it names its zone; NaN for what is no date. */
export function readDate(text: string, dayFirst: boolean): number {
  if (/^\d{4}-\d\d-\d\dT.*(Z|[+-]\d\d:?\d\d)$/.test(text)) return Date.parse(text);
  if (/^(\d\d?[ -][a-z]{3,9}|[a-z]{3,9} \d\d?,?)[ -]\d{4}/i.test(text)) return Date.parse(text);
  // A spreadsheet's own number for a date: days since 30 December 1899.
  const days = /^\d{5}([.,]\d+)?$/.test(text) ? Number(text.replace(',', '.')) : 0;
  if (!days) return readNumericDate(text, dayFirst);
  return new Date(1899, 11, 30 + Math.floor(days), 0, 0, Math.round(86_400 * (days % 1))).getTime();
}

function readNumericDate(text: string, dayFirst: boolean): number {
  const parts = datePartsOf(text, dayFirst);
  if (!parts) return NaN;
  const { year, month, day } = parts;
  const clock = readClock(parts.time);
  if (!clock || Number(month) > 12 || Number(day) > 31) return NaN;
  return new Date(Number(year), Number(month) - 1, Number(day), ...clock).getTime();
}

function datePartsOf(text: string, dayFirst: boolean): DateParts | undefined {
  const yearFirst = YEAR_FIRST.exec(text);
  if (yearFirst) {
    const [, year, month, day, time] = yearFirst;
    return { year, month, day, time };
  }
  const yearLast = YEAR_LAST.exec(text);
  if (!yearLast) return undefined;
  const [, first, _separator, second, year, time] = yearLast;
  const dayAndMonth = dayFirst ? { day: first, month: second } : { month: first, day: second };
  return { year: year.padStart(4, '20'), ...dayAndMonth, time };
}

function readClock(text: string): [hours: number, minutes: number, seconds: number] | undefined {
  const match = TIME.exec(text);
  if (!match) return undefined;
  const [, koreanHalf, hour = 0, minute = 0, second = 0, englishHalf] = match;
  const halfOfDay = englishHalf ?? koreanHalf;
  if (!halfOfDay) return [Number(hour), Number(minute), Number(second)];
  const afternoon = /pm|오후/i.test(halfOfDay) ? 12 : 0;
  return [(Number(hour) % 12) + afternoon, Number(minute), Number(second)];
}
