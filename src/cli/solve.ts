import type { Command } from 'commander';
import { type ReportError, solveAndReport } from '../app/solve-and-report.ts';
import { failure, type Result } from '../cube/result.ts';
import { SCHEMES } from '../cube/scheme.ts';
import { plainText } from '../notation/characters.ts';
import { STAGES } from '../solve/lesson.ts';
import type { Request } from '../solve/solver.ts';
import type { Report } from '../text/solution.ts';
import { TERMINAL_TEXT } from '../text/terminal.ts';
import { fileOf, textOf } from './argument.ts';
import { explain } from './display.ts';
import { readLines } from './input.ts';
import type { Options } from './options.ts';
import { BadInput, print, showProgress } from './output.ts';

type SolveOptions = Options & Request & { batch?: boolean; json?: boolean };

export async function run(words: string[], options: SolveOptions, command: Command): Promise<void> {
  const file = fileOf(words, options, command);
  if (options.batch && file === undefined && words.length > 0)
    command.error('error: --batch reads --file or standard input');
  if (options.batch) return solveBatch(file ?? '-', options);
  if (file === undefined && words.length === 0 && process.stdin.isTTY)
    command.error('error: give a cube, or --file');
  const text = await textOf(words.length > 0 || file ? words : ['-'], options, command);
  // Whatever was to write the file has probably failed, and "solved" would hide that.
  const isEmptyFile = (file !== undefined || words.length === 0) && plainText(text).trim() === '';
  const answer = isEmptyFile
    ? failure({ code: 'empty', message: TERMINAL_TEXT[options.lang].noCube })
    : answerTo(text, options);
  await printAnswer(answer, text, options);
}

async function printAnswer(
  answer: Result<Report, ReportError>,
  text: string,
  options: SolveOptions,
): Promise<void> {
  const showsSteps = options.method in STAGES && !options.json;
  if (answer.ok && showsSteps) return print(`${answer.value.steps.map(commented).join('\n')}\n`);
  if (answer.ok || options.json) return printLine(answer, options);
  const { notation, message } = answer.error;
  throw new BadInput(notation ? await explain(text, notation, options.lang) : message);
}

function commented({ stage, moves, why }: Report['steps'][number]): string {
  return `${moves} // ${stage}: ${why}`;
}

async function solveBatch(file: string, options: SolveOptions): Promise<void> {
  let count = 0;
  for await (const line of readLines(file, options.lang)) {
    const answer = answerTo(line, options);
    showProgress('');
    await printLine(answer, options);
    count++;
    showProgress(TERMINAL_TEXT[options.lang].cubesDone(count));
  }
  showProgress('');
}

function answerTo(text: string, options: SolveOptions): Result<Report, ReportError> {
  return solveAndReport({ text, dialect: options.notation }, options, {
    language: options.lang,
    defaultScheme: () => SCHEMES[options.scheme],
    now: () => performance.now(),
  });
}

async function printLine(answer: Result<Report, ReportError>, { json }: SolveOptions): Promise<void> {
  if (answer.ok) return print(`${json ? JSON.stringify(answer.value) : answer.value.solution}\n`);
  const { code, message } = answer.error;
  process.exitCode = 1;
  await print(`${json ? JSON.stringify({ error: { code, message } }) : `error: ${message}`}\n`);
}
