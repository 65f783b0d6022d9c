import type { Command } from 'commander';
import { SOLVER_NAMES } from '../cube/strategies.ts';
import { apply, SOLVED } from '../cube/cube.ts';
import { halfTurns } from '../cube/metrics.ts';
import { randomStateScramble } from '../solve/random-state.ts';
import { randomFrom, type Random } from '../solve/random.ts';
import { type Solver, movesIn, untimed, USUAL_LENGTH } from '../solve/solver.ts';
import { SOLVERS } from '../app/services/solvers.ts';
import { TERMINAL_TEXT } from '../text/en/terminal.ts';
import type { Options } from './options.ts';
import { print, warn } from './output.ts';

type DuelOptions = Options & { rounds: number };

export async function run(a: string, b: string, options: DuelOptions, command: Command): Promise<void> {
  const solvers = [a, b].map((name) => solverNamed(name, command));
  const text = TERMINAL_TEXT[options.lang];
  const random = randomFrom(options.seed);
  let aWins = 0;
  let bWins = 0;
  for (let round = 1; round <= options.rounds; round++) {
    const [aLength, bLength] = duelRound(solvers, random);
    if (aLength < bLength) aWins++;
    if (bLength < aLength) bWins++;
    const winner = aLength < bLength ? a : b;
    const outcome = aLength === bLength ? text.draw : text.wins(winner);
    await print(`${round}: ${a} ${aLength}, ${b} ${bLength}: ${outcome}\n`);
  }
  await print(tally(a, options.rounds, aWins, bWins) + tally(b, options.rounds, bWins, aWins));
  warn(text.draws(options.rounds - aWins - bWins));
}

/** The length of each solver's solution to one new scramble. A solver that gives none cannot win. */
function duelRound(solvers: readonly Solver[], random: Random): number[] {
  const moves = randomStateScramble(random);
  const problem = { cube: apply(SOLVED, moves), moves };
  return solvers.map((solver) => {
    const solved = solver(problem, untimed(USUAL_LENGTH));
    return solved.ok ? halfTurns(movesIn(solved.value)) : Infinity;
  });
}

function tally(name: string, games: number, wins: number, losses: number): string {
  return `[${name}: ${games} games, ${wins} win, ${losses} lose]\n`;
}

function solverNamed(wanted: string, command: Command): Solver {
  const name = SOLVER_NAMES.find((each) => each === wanted);
  return name
    ? SOLVERS[name]
    : command.error(`error: '${wanted}' is no solver. There are: ${SOLVER_NAMES.join(', ')}.`);
}
