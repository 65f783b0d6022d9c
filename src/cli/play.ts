import { apply, type Cube } from '../cube/cube.ts';
import type { Move } from '../cube/move.ts';
import { SCHEMES } from '../cube/scheme.ts';
import { formatElapsed } from '../timeline/clock.ts';
import {
  canRedo,
  canUndo,
  type History,
  newHistory,
  withNewTimeline,
  redone,
  undone,
  withTurns,
} from '../timeline/history.ts';
import { type Command, type Line, readLine } from '../notation/line.ts';
import { splitSetup } from '../notation/parse.ts';
import { moveAt } from '../timeline/recording.ts';
import { momentOf, newTimeline, type Timeline } from '../timeline/timeline.ts';
import { format, formatMove } from '../notation/format.ts';
import { randomFrom } from '../solve/random.ts';
import { SCRAMBLERS } from '../solve/scramblers.ts';
import { movesIn } from '../solve/solver.ts';
import { solveAsAsked } from '../app/services/solvers.ts';
import { GAME_TEXT } from '../text/en/shell.ts';
import { TERMINAL_TEXT } from '../text/en/terminal.ts';
import { printable } from '../text/printable.ts';
import { solveMessage } from '../text/solution.ts';
import { drawNet, explain, parsedOrFail } from './display.ts';
import type { Options } from './options.ts';
import { print, warn } from './output.ts';
import { promptedLines } from './prompt.ts';

export async function run(options: Options & { scramble?: string }): Promise<void> {
  const { scramble, lang } = options;
  const { moves: setup } = await parsedOrFail(scramble ?? '', options);
  const game = new ConsoleGame(newTimeline({ setup }), options);
  process.once('SIGINT', () => process.stdout.write(`\n${game.summary()}`, () => process.exit(0)));
  if (scramble !== undefined) await print(`${GAME_TEXT[lang].startingFrom(printable(scramble))}\n`);
  await print(`${game.net()}\n`);
  for await (const typed of promptedLines(options)) {
    const line = readLine(typed, options.notation);
    if (!line.ok) warn(await explain(typed, line.error, lang));
    else if (await game.play(line.value)) return print(game.summary());
  }
  await print(`\n${game.summary()}`);
}

/** The classic game in a terminal, which counts and times the whole run. */
class ConsoleGame {
  private history: History;
  private readonly random;
  private readonly startedAt = performance.now();

  constructor(
    start: Timeline,
    private readonly options: Options,
  ) {
    this.history = newHistory(start);
    this.random = randomFrom(options.seed);
  }

  private get cube(): Cube {
    return momentOf(this.history.present).cube;
  }

  net(): string {
    return drawNet(this.cube, SCHEMES[this.options.scheme]);
  }

  /** Says whether the line ended the game. */
  async play(line: Line): Promise<boolean> {
    const { setup, ...own } = splitSetup(line);
    if (setup.length > 0) this.open(newTimeline({ setup }));
    if (setup.length > 0)
      await print(`\n${GAME_TEXT[this.options.lang].startingFrom(format(setup))}\n${this.net()}\n`);
    const solving = own.moves.length > 0 && (await this.turn(own));
    if (solving) await print(`${GAME_TEXT[this.options.lang].congratulation}\n`);
    if (solving || line.command === 'quit') return true;
    if (line.command) await this.runCommand(line.command);
    return false;
  }

  summary(): string {
    const text = GAME_TEXT[this.options.lang];
    const entries = [...this.history.past, this.history.present];
    // A branch has the moves of the entry that it left, so that entry is not counted again.
    const played = entries.filter((_, at) => !entries[at + 1]?.isBranch);
    const count = played.reduce((sum, entry) => sum + momentOf(entry).attempt.count, 0);
    return `${text.elapsed(formatElapsed(performance.now() - this.startedAt))}\n${text.count(count)}\n${text.thanks}\n`;
  }

  private async turn(line: Line): Promise<boolean> {
    let { cube } = this;
    this.history = withTurns(this.history, { ...line, source: 'line', at: performance.now() });
    for (const quarter of quartersOf(line.moves)) {
      cube = apply(cube, [quarter]);
      await print(`\n${formatMove(quarter)}\n${drawNet(cube, SCHEMES[this.options.scheme])}`);
    }
    await print('\n');
    const { recording, cursor } = this.history.present;
    return moveAt(recording, cursor - 1)?.solves ?? false;
  }

  private async runCommand(command: Exclude<Command, 'quit'>): Promise<void> {
    const text = TERMINAL_TEXT[this.options.lang];
    if (command === 'help') return print(`\n${text.help}\n\n`);
    if (command === 'solve') return print(`\n${this.solution() || text.alreadySolved}\n\n`);
    if (command === 'scramble') return this.scramble();
    if (command === 'undo' && !canUndo(this.history)) return warn(text.nothingToUndo);
    if (command === 'redo' && !canRedo(this.history)) return warn(text.nothingToRedo);
    if (command === 'reset') this.open(newTimeline());
    else this.history = (command === 'undo' ? undone : redone)(this.history, performance.now()).history;
    await print(`\n${this.net()}\n`);
  }

  private solution(): string {
    const solved = solveAsAsked({ cube: this.cube }, { method: 'two-phase' }, () => performance.now());
    return solved.ok ? format(movesIn(solved.value)) : solveMessage(solved.error, this.options.lang);
  }

  private open(timeline: Timeline): void {
    this.history = withNewTimeline(this.history, timeline, performance.now());
  }

  private async scramble(): Promise<void> {
    const moves = SCRAMBLERS[this.options.scrambler](this.random);
    this.open(newTimeline({ setup: moves }));
    await print(`\n${GAME_TEXT[this.options.lang].scrambled}\n${format(moves)}\n${this.net()}\n`);
  }
}

function* quartersOf(moves: readonly Move[]): Generator<Move> {
  for (const move of moves) {
    for (let left = Math.abs(move.turns); left > 0; left--) yield { ...move, turns: Math.sign(move.turns) };
  }
}
