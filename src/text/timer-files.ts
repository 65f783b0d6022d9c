import type { Language } from './language.ts';
import {
  type FileError,
  MOST_COLUMNS,
  MOST_FILE_MB,
  MOST_ROW_CHARACTERS,
  MOST_ROWS,
} from '../practice/files/error.ts';
import type { Found } from '../practice/files/read.ts';
import { grouped, plural, printable, translated } from './words.ts';

const READABLE = translated(
  'Cubist reads csTimer’s export, CSV and copied text, Twisty Timer’s backup and session, the CSVs of Cubeast and CubeTime, and its own backup and CSV.',
  'csTimer의 내보내기·CSV·복사한 텍스트, Twisty Timer의 백업과 세션, Cubeast와 CubeTime의 CSV, Cubist의 백업과 CSV를 읽을 수 있습니다.',
);
const COLUMNS_SHOWN = 12;
const CHARACTERS_SHOWN = 30;

const FILE_TEXT = translated(
  {
    'too-large': `The file is over the limit of ${MOST_FILE_MB} MB.`,
    'too-many-rows': `The file is over the limit of ${grouped(MOST_ROWS)} rows or solves. Export fewer sessions at a time.`,
    'too-many-columns': `The table is over the limit of ${MOST_COLUMNS} columns.`,
    'unknown-format': `This is not a timer’s file that Cubist knows. ${READABLE.en}`,
    table: (columns: string) =>
      `This table is not one that Cubist knows. Its columns are ${columns}. ${READABLE.en}`,
    longRow: (line: number) =>
      `Line ${line}: the row is over the limit of ${grouped(MOST_ROW_CHARACTERS)} characters, or a quotation mark is not closed.`,
    'later-version': 'This backup is from a later version of Cubist. Update, and try again.',
    json: (offset: string) => `The file is damaged or cut short${offset && `, at character ${offset}`}.`,
    entry: (path: string) => `The file is damaged at ${path}.`,
    cell: (line: number, column: string, value: string) =>
      `Line ${line}: the ${column} ${value ? `“${value}” cannot be read` : 'is missing'}.`,
    quotes: (line: number) => `Line ${line}: a quotation mark is not closed.`,
    others: (count: number) => `Left out, being of other puzzles: ${plural(count, 'solve')}.`,
    guessed:
      'Its dates do not tell day from month, and were read month first. If that is wrong, save them as 2025-10-09.',
    noPenalties: (format: string) =>
      `${format} does not export penalties, so any +2 or DNF is read as a plain time.`,
  },
  {
    'too-large': `파일이 한도인 ${MOST_FILE_MB} MB를 넘습니다.`,
    'too-many-rows': `파일의 행이나 기록이 한도인 ${grouped(MOST_ROWS)}개를 넘습니다. 세션을 나누어 내보내세요.`,
    'too-many-columns': `표의 열이 한도인 ${MOST_COLUMNS}개를 넘습니다.`,
    'unknown-format': `Cubist가 아는 타이머 파일이 아닙니다. ${READABLE.ko}`,
    table: (columns) => `Cubist가 아는 표가 아닙니다. 이 표의 열: ${columns}. ${READABLE.ko}`,
    longRow: (line) =>
      `${line}행: 행이 한도인 ${grouped(MOST_ROW_CHARACTERS)}자를 넘거나 따옴표가 닫히지 않았습니다.`,
    'later-version': '더 새로운 버전의 Cubist에서 만든 백업입니다. 업데이트한 뒤 다시 해 보세요.',
    json: (offset) => `파일이 손상되었거나 잘렸습니다${offset && ` (${offset}번째 글자)`}.`,
    entry: (path) => `파일이 손상되었습니다: ${path}`,
    cell: (line, column, value) =>
      `${line}행: ${column} 값${value ? `을 읽을 수 없습니다: “${value}”` : '이 없습니다.'}`,
    quotes: (line) => `${line}행: 따옴표가 닫히지 않았습니다.`,
    others: (count) => `다른 퍼즐의 기록 ${grouped(count)}개는 제외했습니다.`,
    guessed:
      '날짜에서 월과 일을 구별할 수 없어 월이 먼저라고 읽었습니다. 틀렸다면 2025-10-09 형식으로 저장하세요.',
    noPenalties: (format) => `${format} 파일에는 페널티가 없어 +2와 DNF도 일반 기록으로 읽었습니다.`,
  },
);

export function fileMessage(error: FileError, language: Language): string {
  const text = FILE_TEXT[language];
  if (error.code === 'bad-json')
    return text.json(error.offset === undefined ? '' : grouped(error.offset + 1));
  if (error.code === 'bad-entry') return text.entry(printable(error.path));
  if (error.code === 'bad-cell') return text.cell(error.line, error.column, printable(error.value));
  if (error.code === 'unknown-table') return text.table(listed(error.columns));
  if ('line' in error) return error.code === 'long-row' ? text.longRow(error.line) : text.quotes(error.line);
  return text[error.code];
}

function listed(columns: readonly string[]): string {
  const shown = columns
    .slice(0, COLUMNS_SHOWN)
    .map((name) => `“${printable(name.slice(0, CHARACTERS_SHOWN))}”`);
  return (columns.length > COLUMNS_SHOWN ? [...shown, '…'] : shown).join(', ');
}

/** What the person should know of a file that was read. */
export function remarksOn(
  { format, otherPuzzles, guessedDates, lacksPenalties }: Found,
  language: Language,
): string[] {
  const text = FILE_TEXT[language];
  const remarks: string[] = [];
  if (otherPuzzles > 0) remarks.push(text.others(otherPuzzles));
  if (guessedDates) remarks.push(text.guessed);
  if (lacksPenalties) remarks.push(text.noPenalties(format));
  return remarks;
}
