import type { Command } from 'commander';
import type { SolveTask, Reply } from '../app/services/solve-and-report.ts';
import { failure } from '../cube/result.ts';
import { SCHEMES } from '../cube/scheme.ts';
import { METHODS } from '../methods/methods.ts';
import type { Request } from '../solve/solver.ts';
import { TERMINAL_TEXT } from '../text/en/terminal.ts';
import type { Report } from '../text/solution.ts';
import { type SolveQueue, solveQueueFor } from './solve-queue.ts';
import { explain } from './display.ts';
import { cubeSourceOf, readBatch } from './input.ts';
import type { Options } from './options.ts';
import { BadInput, INTERRUPTED, jsonLine, print, printError, showProgress } from './output.ts';

type SolveOptions = Options & Request & { batch?: boolean; json?: boolean; threads?: number };

export async function run(words: string[], options: SolveOptions, command: Command): Promise<void> {
  const source = await cubeSourceOf(words, options, command);
  const queue = await solveQueueFor(options);
  const solving =
    'batch' in source ? solveBatch(source.batch, queue, options) : solveOne(source, queue, options);
  await solving.finally(() => queue.end());
}

async function solveOne(
  { text, isEmpty }: { text: string; isEmpty: boolean },
  queue: SolveQueue,
  options: SolveOptions,
): Promise<void> {
  const reply: Reply = isEmpty
    ? failure({ code: 'empty', message: TERMINAL_TEXT[options.lang].noCube })
    : await (
        await queue.ask(solveTaskOf(text, options))
      ).reply;
  const showsSteps = Object.hasOwn(METHODS, options.method) && !options.json;
  if (reply.ok && showsSteps) return print(`${reply.value.steps.map(commented).join('\n')}\n`);
  if (reply.ok || options.json) return printLine(reply, options);
  const { notation, message } = reply.error;
  throw new BadInput(notation ? await explain(text, notation, options.lang) : message);
}

function commented({ stage, moves, why }: Report['steps'][number]): string {
  return `${moves} // ${stage}: ${why}`;
}

/** Each line is printed after the one before, and no more are read than there is room for. */
async function solveBatch(file: string, queue: SolveQueue, options: SolveOptions): Promise<void> {
  const printing: Promise<number>[] = [];
  let last = Promise.resolve(0);
  for await (const line of readBatch(file, options)) {
    const { reply } = await queue.ask(solveTaskOf(line, options));
    last = Promise.all([reply, last]).then(([ready, before]) => printCounted(ready, before + 1, options));
    printing.push(last);
    if (printing.length > queue.capacity) await printing.shift();
    if (queue.isStopped) break;
  }
  await last;
  showProgress('');
  // Its input may still be open, which would keep the process waiting.
  if (queue.isStopped) process.exit(INTERRUPTED);
}

async function printCounted(reply: Reply, count: number, options: SolveOptions): Promise<number> {
  showProgress('');
  await printLine(reply, options);
  showProgress(TERMINAL_TEXT[options.lang].cubesDone(count));
  return count;
}

function solveTaskOf(
  text: string,
  { notation, method, maxLength, time, lang, scheme }: SolveOptions,
): SolveTask {
  return {
    input: { text, dialect: notation },
    request: { method, maxLength, time },
    language: lang,
    scheme: SCHEMES[scheme],
  };
}

async function printLine(reply: Reply, { json }: SolveOptions): Promise<void> {
  if (reply.ok) return print(json ? jsonLine(reply.value) : `${reply.value.solution}\n`);
  return printError(reply.error, { json });
}
