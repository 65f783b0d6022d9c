import type { Command } from 'commander';
import { SOLVER_NAMES } from '../cube/strategies.ts';
import { duelRound } from '../solve/duel.ts';
import { randomFrom } from '../solve/random.ts';
import type { Solver } from '../solve/solver.ts';
import { SOLVERS } from '../app/solvers.ts';
import { TERMINAL_TEXT } from '../text/terminal.ts';
import type { Options } from './options.ts';
import { print, warn } from './output.ts';

type DuelOptions = Options & { rounds: number };

export async function run(a: string, b: string, options: DuelOptions, command: Command): Promise<void> {
  const solvers = [a, b].map((name) => solverNamed(name, command));
  const [text, random, wins] = [TERMINAL_TEXT[options.lang], randomFrom(options.seed), [0, 0]];
  for (let round = 1; round <= options.rounds; round++) {
    const [first, second] = duelRound(solvers, random);
    if (first !== second) wins[first < second ? 0 : 1]++;
    await print(
      `${round}: ${a} ${first}, ${b} ${second}: ${first === second ? text.draw : text.wins(first < second ? a : b)}\n`,
    );
  }
  const tally = (name: string, at: number): string =>
    `[${name}: ${options.rounds} games, ${wins[at]} win, ${wins[1 - at]} lose]\n`;
  await print([a, b].map(tally).join(''));
  warn(text.draws(options.rounds - wins[0] - wins[1]));
}

function solverNamed(wanted: string, command: Command): Solver {
  const name = SOLVER_NAMES.find((each) => each === wanted);
  return name
    ? SOLVERS[name]
    : command.error(`error: '${wanted}' is no solver. There are: ${SOLVER_NAMES.join(', ')}.`);
}
