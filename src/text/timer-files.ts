import type { Language } from './language.ts';
import type { FileError } from '../practice/files/error.ts';
import type { Found } from '../practice/files/read.ts';
import { grouped, plural, printable, translated } from './words.ts';

const FILE_TEXT = translated(
  {
    'too-large': 'The file is over the limit of 100 MB.',
    'unknown-format': 'This is not a csTimer export or CSV, a Twisty Timer backup, or a Cubist backup.',
    'later-version': 'This backup is from a later version of Cubist. Update, and try again.',
    json: (offset: string) => `The file is damaged or cut short${offset && `, at character ${offset}`}.`,
    entry: (path: string) => `The file is damaged at ${path}.`,
    cell: (line: number, column: string, value: string) =>
      `Line ${line}: the ${column} ${value ? `“${value}” cannot be read` : 'is missing'}.`,
    quotes: (line: number) => `Line ${line}: a quotation mark is not closed.`,
    others: (count: number) => `Left out, being of other puzzles: ${plural(count, 'solve')}.`,
    guessed:
      'Its dates do not tell day from month, and were read month first. If that is wrong, save them as 2025-10-09.',
  },
  {
    'too-large': '파일이 한도인 100 MB를 넘습니다.',
    'unknown-format': 'csTimer 내보내기나 CSV, Twisty Timer 백업, Cubist 백업이 아닙니다.',
    'later-version': '더 새로운 버전의 Cubist에서 만든 백업입니다. 업데이트한 뒤 다시 해 보세요.',
    json: (offset) => `파일이 손상되었거나 잘렸습니다${offset && ` (${offset}번째 글자)`}.`,
    entry: (path) => `파일이 손상되었습니다: ${path}`,
    cell: (line, column, value) =>
      `${line}행: ${column} 값${value ? `을 읽을 수 없습니다: “${value}”` : '이 없습니다.'}`,
    quotes: (line) => `${line}행: 따옴표가 닫히지 않았습니다.`,
    others: (count) => `다른 퍼즐의 기록 ${grouped(count)}개는 제외했습니다.`,
    guessed:
      '날짜에서 월과 일을 구별할 수 없어 월이 먼저라고 읽었습니다. 틀렸다면 2025-10-09 형식으로 저장하세요.',
  },
);

export function fileMessage(error: FileError, language: Language): string {
  const text = FILE_TEXT[language];
  if (error.code === 'bad-json')
    return text.json(error.offset === undefined ? '' : grouped(error.offset + 1));
  if (error.code === 'bad-entry') return text.entry(printable(error.path));
  if (error.code === 'bad-cell') return text.cell(error.line, error.column, printable(error.value));
  return error.code === 'bad-quotes' ? text.quotes(error.line) : text[error.code];
}

/** What the person should know of a file that was read. */
export function remarksOn({ otherPuzzles, guessedDates }: Found, language: Language): string[] {
  const text = FILE_TEXT[language];
  const remarks: string[] = [];
  if (otherPuzzles > 0) remarks.push(text.others(otherPuzzles));
  if (guessedDates) remarks.push(text.guessed);
  return remarks;
}
