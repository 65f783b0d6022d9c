const YEAR_FIRST = /^(\d{4})[-/.] ?(\d\d?)[-/.] ?(\d\d?)\.?(.*)$/;
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)(?!\d)(.*)$/;
const DAY_THEN_NAME = /^(?<day>\d\d?)[ -](?<name>[a-z]{3,9})[ -](?<year>\d{4}|\d\d)(?![\d:])(?<time>.*)$/i;
const NAME_THEN_DAY = /^(?<name>[a-z]{3,9}) (?<day>\d\d?),?[ -](?<year>\d{4})(?<time>.*)$/i;
const TIME =
  /^(?: [-–] |[\sT,]{0,9})(?:(오전|오후) ?)?(?:(\d\d?):([0-5]\d)(?::([0-5]\d(?:[.,]\d+)?))?)?\s?(am|pm)?\s?(Z|UTC|GMT)?(?:([+-])([01]\d):?([0-5]\d)?)?$/i;
/** As timers write it, on a day that every month has. `Date.parse` reads these several times as fast. */
const PLAIN =
  /^(\d{4}-\d\d-(?:[01]\d|2[0-8]))[T ]((?:[01]\d|2[0-3]):\d\d:\d\d(?:\.\d{3})?)(Z| UTC| \+0000)?$/;
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

interface Day {
  readonly year: number;
  /** From 0. */
  readonly month: number;
  readonly day: number;
  /** The rest of the text. */
  readonly time: string;
}

interface Clock {
  readonly hours: number;
  readonly minutes: number;
  readonly ms: number;
  /** Minutes ahead of UTC; none for local time. */
  readonly zone: number | undefined;
}

/** Which comes first in a file's dates such as `10/09/2025`. Dots mean the day; otherwise a number over 12 must tell. */
export function dateOrder(dates: readonly string[]): 'day' | 'month' | 'unknown' | undefined {
  const found = dates.map((date) => YEAR_LAST.exec(date.trim())).filter((match) => match !== null);
  if (found.length === 0) return undefined;
  if (found.some((match) => match[2] === '.' || Number(match[1]) > 12)) return 'day';
  return found.some((match) => Number(match[3]) > 12) ? 'month' : 'unknown';
}

/** In local time unless it names its zone; NaN for what is no date. */
export function readDate(text: string, dayFirst: boolean): number {
  const plain = PLAIN.exec(text);
  if (plain) return Date.parse(`${plain[1]}T${plain[2]}${plain[3] ? 'Z' : ''}`);
  if (/^\d{5}([.,]\d+)?$/.test(text)) return fromSerial(Number(text.replace(',', '.')));
  const date = yearFirst(text) ?? yearLast(text, dayFirst) ?? withMonthName(text);
  const clock = date && readClock(date.time);
  if (!clock || !exists(date)) return NaN;
  const { year, month, day } = date;
  const { hours, minutes, ms, zone } = clock;
  if (zone === undefined) return new Date(year, month, day, hours, minutes, 0, ms).getTime();
  return Date.UTC(year, month, day, hours, minutes - zone, 0, ms);
}

/** A spreadsheet's own number for a date: days since 30 December 1899. */
function fromSerial(days: number): number {
  return new Date(1899, 11, 30 + Math.floor(days), 0, 0, Math.round(86_400 * (days % 1))).getTime();
}

/** `Date` would take 31 February for 3 March. */
function exists({ year, month, day }: Day): boolean {
  return month >= 0 && month < 12 && day > 0 && Date.UTC(year, month, day) < Date.UTC(year, month + 1);
}

function dayOf(year: string, month: string | number, day: string, time: string): Day {
  return { year: Number(year.padStart(4, '20')), month: Number(month) - 1, day: Number(day), time };
}

function yearFirst(text: string): Day | undefined {
  const [, year, month, day, time] = YEAR_FIRST.exec(text) ?? [];
  return year ? dayOf(year, month, day, time) : undefined;
}

function yearLast(text: string, dayFirst: boolean): Day | undefined {
  const [, first, _separator, second, year, time] = YEAR_LAST.exec(text) ?? [];
  if (!year) return undefined;
  return dayFirst ? dayOf(year, second, first, time) : dayOf(year, first, second, time);
}

function withMonthName(text: string): Day | undefined {
  const parts = (DAY_THEN_NAME.exec(text) ?? NAME_THEN_DAY.exec(text))?.groups;
  if (!parts) return undefined;
  return dayOf(parts.year, MONTHS.indexOf(parts.name.slice(0, 3).toLowerCase()) + 1, parts.day, parts.time);
}

function readClock(text: string): Clock | undefined {
  const match = TIME.exec(text);
  if (!match) return undefined;
  const [, koreanHalf, hour = 0, minute = 0, second = '0', englishHalf, utc, sign, zoneHour, zoneMinute] =
    match;
  if (Number(hour) > 23) return undefined;
  const offset = Number(`${sign}1`) * (60 * Number(zoneHour) + Number(zoneMinute ?? 0));
  const unshifted = utc ? 0 : undefined;
  return {
    hours: hourOfDay(Number(hour), englishHalf ?? koreanHalf),
    minutes: Number(minute),
    ms: Math.round(1000 * Number(second.replace(',', '.'))),
    zone: sign ? offset : unshifted,
  };
}

function hourOfDay(hour: number, half: string | undefined): number {
  if (!half) return hour;
  return (hour % 12) + (/pm|오후/i.test(half) ? 12 : 0);
}
