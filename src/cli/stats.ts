import { MOST_FILE_MB } from '../practice/file-error.ts';
import { readTimerFile } from '../practice/files.ts';
import { formatResult, resultOf, type Solve } from '../practice/solve.ts';
import { Statistics } from '../practice/statistics.ts';
import { TERMINAL_TEXT } from '../text/terminal.ts';
import { fileMessage, remarksOn } from '../text/timer-files.ts';
import { printable } from '../text/words.ts';
import { readText } from './input.ts';
import type { Options } from './options.ts';
import { BadInput, jsonLine, print, warn } from './output.ts';

type Figures = Record<'best' | 'mean' | 'ao5' | 'ao12', number | undefined>;

export async function run(file: string, { lang, json }: Options & { json?: boolean }): Promise<void> {
  const found = readTimerFile(
    await readText(file, lang, { bytes: MOST_FILE_MB * 1e6, words: `${MOST_FILE_MB} MB` }),
  );
  if (!found.ok) throw new BadInput(fileMessage(found.error, lang));
  const sessions = sessionsOf(found.value.solves);
  remarksOn(found.value, lang).forEach(warn);
  if (json)
    return print(
      jsonLine({ sessions: sessions.map(({ figures, ...rest }) => ({ ...rest, ...forJson(figures) })) }),
    );
  const lines = sessions.map(
    ({ name, count, figures }) =>
      `${TERMINAL_TEXT[lang].session(printable(name), count)}\n${forPeople(figures)}`,
  );
  return lines.length > 0 ? print(lines.join('')) : warn(TERMINAL_TEXT[lang].noSolves);
}

function sessionsOf(solves: readonly Solve[]): { name: string; count: number; figures: Figures }[] {
  const results = new Map(solves.map(({ session }): [string, number[]] => [session, []]));
  for (const solve of solves.toSorted((a, b) => a.at - b.at))
    if (!solve.assisted) results.get(solve.session)?.push(resultOf(solve));
  return [...results]
    .filter(([, some]) => some.length > 0)
    .map(([name, some]) => ({ name, count: some.length, figures: figuresOf(some) }));
}

function figuresOf(results: readonly number[]): Figures {
  const { best, mean, averages } = new Statistics(results);
  return { best, mean, ao5: averages.ao5.current, ao12: averages.ao12.current };
}

function forJson(figures: Figures): Record<string, number | string | null> {
  return Object.fromEntries(
    Object.entries(figures).map(([name, ms]) => [name, ms === Infinity ? 'DNF' : (ms ?? null)]),
  );
}

function forPeople(figures: Figures): string {
  return Object.entries(figures)
    .map(([name, ms]) => `  ${name.padEnd(5)}${formatResult(ms).padStart(8)}\n`)
    .join('');
}
