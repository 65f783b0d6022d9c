import type { Command } from 'commander';
import {
  type FindPlan,
  type FindReply,
  type FindSettings,
  type FindWatch,
  planOf,
} from '../app/services/find-and-report.ts';
import type { ReportError } from '../app/services/report-error.ts';
import { FIND_TEXT } from '../text/en/find.ts';
import { TERMINAL_TEXT } from '../text/en/terminal.ts';
import { explain } from './display.ts';
import { cubeSourceOf, readBatch } from './input.ts';
import type { Options } from './options.ts';
import { BadInput, INTERRUPTED, jsonLine, print, printError, showProgress, warn } from './output.ts';
import { Finder } from './threads/finder.ts';

interface FindOptions extends Options, Omit<FindSettings, 'language'> {
  readonly all?: boolean;
  readonly batch?: boolean;
  readonly json?: boolean;
  readonly threads?: number;
}

export async function run(words: string[], options: FindOptions, command: Command): Promise<void> {
  const plan = planOf({ ...options, count: options.all ? 'all' : options.count, language: options.lang });
  if (!plan.ok && options.json) await printError(plan.error, options);
  if (!plan.ok) return command.error(`error: ${plan.error.message}`);
  const source = await cubeSourceOf(words, options, command);
  const printer = new FindPrinter(plan.value, options);
  try {
    if ('batch' in source) await printer.printBatch(source.batch);
    else if (source.isEmpty)
      await printer.refuse({ code: 'empty', message: TERMINAL_TEXT[options.lang].noCube });
    else await printer.printCube(source.text);
  } finally {
    printer.end();
  }
}

/** Searches one cube at a time, and prints each length's solutions as they come. Ctrl+C gives those found so far. */
class FindPrinter {
  private readonly finder: Finder;
  private readonly stopping = new AbortController();
  private isSearching = false;
  private cubeNumber = 1;

  constructor(
    private readonly plan: FindPlan,
    private readonly options: FindOptions,
  ) {
    this.finder = new Finder(options.threads);
    process.once('SIGINT', () => (this.isSearching ? this.stopping.abort() : process.exit(INTERRUPTED)));
  }

  async printBatch(file: string): Promise<void> {
    const separatesLists = !this.options.json && (this.plan.count ?? 1) !== 1;
    for await (const line of readBatch(file, this.options)) {
      await this.printCube(line);
      if (separatesLists) await print('\n');
      // Its input may still be open, which would keep the process waiting.
      if (this.stopping.signal.aborted) process.exit(INTERRUPTED);
      this.cubeNumber++;
    }
  }

  async printCube(text: string): Promise<void> {
    const reply = await this.search(text);
    if (!reply.ok) return this.refuse(reply.error, text);
    const { solutions, complete, searchedBelow } = reply.value;
    if (this.options.json) return print(jsonLine({ solutions, complete }));
    const { cutShort, noneYet, noneUnder, noneWithin } = FIND_TEXT[this.options.lang];
    if (solutions.length === 0) {
      const stopped = searchedBelow > 1 ? `${noneYet} ${noneUnder(searchedBelow)}` : noneYet;
      const message = complete ? noneWithin(searchedBelow - 1) : stopped;
      return this.refuse({ code: 'no-solution', message });
    }
    if (!complete) warn(this.options.batch ? `${this.cubeNumber}: ${cutShort}` : cutShort);
    // Lets a slow reader catch up before the next cube.
    await print('');
  }

  async refuse(error: ReportError, text = ''): Promise<void> {
    const { json, batch, lang } = this.options;
    if (json || batch) return printError(error, this.options);
    throw new BadInput(error.notation ? await explain(text, error.notation, lang) : error.message);
  }

  end(): void {
    this.finder.end();
  }

  private async search(text: string): Promise<FindReply> {
    const task = { ...this.plan, input: { text, dialect: this.options.notation } };
    this.isSearching = true;
    const reply = await this.finder.answer(task, { signal: this.stopping.signal, onProgress: this.show });
    this.isSearching = false;
    showProgress('');
    return reply;
  }

  private readonly show: FindWatch['onProgress'] = ({ length, found }) => {
    if (found.length > 0 && !this.options.json) {
      showProgress('');
      void print(`${found.join('\n')}\n`);
    }
    showProgress(FIND_TEXT[this.options.lang].tryingLength(length));
  };
}
