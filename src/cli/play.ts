import { apply, SOLVED } from '../cube/cube.ts';
import type { Move } from '../cube/move.ts';
import { formatElapsed } from '../game/clock.ts';
import { History } from '../game/history.ts';
import { type Command, type Line, readLine } from '../notation/line.ts';
import { Timeline } from '../game/timeline.ts';
import { format, formatMove } from '../notation/format.ts';
import { randomFrom } from '../solve/random.ts';
import { SCRAMBLERS } from '../solve/scramblers.ts';
import { movesIn } from '../solve/solver.ts';
import { solveAsAsked } from '../app/solvers.ts';
import { GAME_TEXT } from '../text/game.ts';
import { solveMessage } from '../text/solution.ts';
import { TERMINAL_TEXT } from '../text/terminal.ts';
import { printable } from '../text/words.ts';
import { drawNet, explain, movesOrFail } from './display.ts';
import type { Options } from './options.ts';
import { print, warn } from './output.ts';
import { promptedLines } from './prompt.ts';

export async function run(options: Options & { scramble?: string }): Promise<void> {
  const { scramble, lang } = options;
  const game = new ConsoleGame(new Timeline(SOLVED, await movesOrFail(scramble ?? '', options)), options);
  process.once('SIGINT', () => process.stdout.write(`\n${game.summary()}`, () => process.exit(0)));
  if (scramble !== undefined) await print(`${GAME_TEXT[lang].startingFrom(printable(scramble))}\n`);
  await print(`${game.net()}\n`);
  for await (const typed of promptedLines(lang)) {
    const line = readLine(typed, options.notation);
    if (!line.ok) warn(await explain(typed, line.error, lang));
    else if (await game.play(line.value)) return print(game.summary());
  }
  await print(`\n${game.summary()}`);
}

/** The classic game in a terminal, which counts and times the whole run. */
class ConsoleGame {
  private readonly history;
  private readonly random;
  private readonly startedAt = performance.now();

  constructor(
    start: Timeline,
    private readonly options: Options,
  ) {
    this.history = new History([start]);
    this.random = randomFrom(options.seed);
  }

  net(): string {
    return drawNet(this.history.current.cube, this.options.scheme);
  }

  /** Says whether the line ended the game. */
  async play(line: Line): Promise<boolean> {
    const solving = line.moves.length > 0 && (await this.turn(line));
    if (solving) await print(`${GAME_TEXT[this.options.lang].congratulation}\n`);
    if (solving || line.command === 'quit') return true;
    if (line.command) await this.obey(line.command);
    return false;
  }

  summary(): string {
    const text = GAME_TEXT[this.options.lang];
    const played = this.history.timelines.slice(0, this.history.index + 1);
    const count = played.reduce((sum, timeline) => sum + timeline.attempt().count, 0);
    return `${text.elapsed(formatElapsed(performance.now() - this.startedAt))}\n${text.count(count)}\n${text.thanks}\n`;
  }

  private async turn(line: Line): Promise<boolean> {
    let { cube } = this.history.current;
    const solving = this.history.write(line, true);
    for (const quarter of quartersOf(this.history.current.seek(Infinity))) {
      cube = apply(cube, [quarter]);
      await print(`\n${formatMove(quarter)}\n${drawNet(cube, this.options.scheme)}`);
    }
    await print('\n');
    return solving;
  }

  private async obey(command: Exclude<Command, 'quit'>): Promise<void> {
    const text = TERMINAL_TEXT[this.options.lang];
    if (command === 'help') return print(`\n${text.help}\n\n`);
    if (command === 'solve') return print(`\n${this.solution() || text.alreadySolved}\n\n`);
    if (command === 'scramble') return this.scramble();
    if (command === 'undo' && !this.history.canUndo) return warn(text.nothingToUndo);
    if (command === 'redo' && !this.history.canRedo) return warn(text.nothingToRedo);
    if (command === 'reset') this.history.open(new Timeline());
    else this.history[command]();
    await print(`\n${this.net()}\n`);
  }

  private solution(): string {
    const solved = solveAsAsked({ cube: this.history.current.cube }, { method: 'two-phase' }, () =>
      performance.now(),
    );
    return solved.ok ? format(movesIn(solved.value)) : solveMessage(solved.error, this.options.lang);
  }

  private async scramble(): Promise<void> {
    const moves = SCRAMBLERS[this.options.scrambler](this.random);
    this.history.open(new Timeline(SOLVED, moves));
    await print(`\n${GAME_TEXT[this.options.lang].scrambled}\n${format(moves)}\n${this.net()}\n`);
  }
}

function* quartersOf(moves: readonly Move[]): Generator<Move> {
  for (const move of moves) {
    for (let left = Math.abs(move.turns); left > 0; left--) yield { ...move, turns: Math.sign(move.turns) };
  }
}
