import type { Command } from 'commander';
import { failure, type Result, success } from '../cube/result.ts';
import { SCHEMES } from '../cube/scheme.ts';
import { readCubeText } from '../notation/cube-text.ts';
import type { NotationError } from '../notation/errors.ts';
import { STAGES } from '../solve/lesson.ts';
import type { Request } from '../solve/solver.ts';
import { solveAsAsked } from '../app/solvers.ts';
import { cubeTextMessage, type Report, reportOf, solveMessage } from '../text/solution.ts';
import { TERMINAL_TEXT } from '../text/terminal.ts';
import { fileOf, textOf } from './argument.ts';
import { explain } from './display.ts';
import { readLines } from './input.ts';
import type { Options } from './options.ts';
import { BadInput, print, showProgress } from './output.ts';

type SolveOptions = Options & Request & { batch?: boolean; json?: boolean };

interface Refusal {
  readonly code: string;
  readonly message: string;
  readonly notation?: NotationError;
}

export async function run(words: string[], options: SolveOptions, command: Command): Promise<void> {
  const file = fileOf(words, options, command);
  if (options.batch && file === undefined && words.length > 0)
    command.error('error: --batch reads --file or standard input');
  if (options.batch) return solveBatch(file ?? '-', options);
  if (file === undefined && words.length === 0 && process.stdin.isTTY)
    command.error('error: give a cube, or --file');
  const text = await textOf(words.length > 0 || file ? words : ['-'], options, command);
  const answer = answerTo(text, options);
  const teaches = options.method in STAGES && !options.json;
  if (answer.ok && teaches) return print(`${answer.value.steps.map(commented).join('\n')}\n`);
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
    showProgress(TERMINAL_TEXT[options.lang].cubesDone(++count));
  }
  showProgress('');
}

function answerTo(text: string, options: SolveOptions): Result<Report, Refusal> {
  const { lang } = options;
  const given = readCubeText(text, options.notation);
  if (!given.ok) {
    const notation = given.error.kind === 'notation' ? given.error.error : undefined;
    return failure({ code: given.error.error.code, message: cubeTextMessage(given.error, lang), notation });
  }
  const scheme = given.value.scheme ?? SCHEMES[options.scheme];
  const solved = solveAsAsked({ ...given.value, scheme }, options, () => performance.now());
  if (!solved.ok) return failure({ code: solved.error.code, message: solveMessage(solved.error, lang) });
  return success(reportOf(solved.value, scheme, lang));
}

async function printLine(answer: Result<Report, Refusal>, { json }: SolveOptions): Promise<void> {
  if (answer.ok) return print(`${json ? JSON.stringify(answer.value) : answer.value.solution}\n`);
  const { code, message } = answer.error;
  process.exitCode = 1;
  await print(`${json ? JSON.stringify({ error: { code, message } }) : `error: ${message}`}\n`);
}
