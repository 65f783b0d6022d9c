import { computed, signal } from '@preact/signals-core';
import { apply, type Cube, isSameCube } from '../../../cube/cube.ts';
import { sliceTurns } from '../../../cube/metrics.ts';
import { invert, type Move, simplify } from '../../../cube/move.ts';
import { orientationOf } from '../../../cube/orientation.ts';
import type { MethodName } from '../../../methods/methods.ts';
import { hasReached } from '../../../methods/reaching.ts';
import type { PlacedStep } from '../../../practice/review/replay.ts';
import { momentAt, movesBetween, type Start } from '../../../timeline/recording.ts';
import { newTimeline } from '../../../timeline/timeline.ts';
import type { Activity } from '../../activity.ts';
import type { Needs } from '../../context.ts';
import type { Game } from '../../game/game.ts';
import { type Input, type SmartTurn, turnInput } from '../../input/input.ts';
import { inColoursOf, turnOfColour } from '../../smart/smart-cube.ts';
import { SolverSearch } from '../../solver/search.ts';

interface Task {
  readonly method: MethodName;
  readonly step: PlacedStep;
  readonly start: Start;
}

/** Another try at one step of a solve, from the cube as it then was. */
export class Retry implements Activity {
  readonly game: Game;
  readonly hasNoSummary = true;
  readonly search: SolverSearch;
  readonly task = signal<Task | undefined>();
  /** It sets up a real cube, held with white on top and green in front, and ends with any rotation. */
  readonly scramble = signal<readonly Move[] | undefined>();
  /** Counted as the solve's own were, so two quarter turns of a layer are one. */
  readonly count = computed(() => {
    const { recording, cursor } = this.game.timeline.value;
    return sliceTurns(simplify(movesBetween(recording, 0, cursor)));
  });
  readonly isReached = computed(() => {
    const task = this.task.value;
    return !!task && this.count.value > 0 && hasReached(task.method, task.step, this.game.moment.value.cube);
  });

  constructor(private readonly needs: Needs<'smartCube' | 'newGame' | 'newWorker' | 'time'>) {
    this.game = needs.newGame({ quiet: true });
    this.search = new SolverSearch(needs);
  }

  /** Moves that were made from the same cube stay, as after a reload. */
  resume(task: Task): void {
    const cube = apply(task.start.origin, task.start.setup);
    this.task.value = task;
    if (!isSameCube(cube, this.startCube)) this.restart();
    this.findScramble(cube);
  }

  restart(): void {
    this.game.show(newTimeline(this.task.value?.start));
  }

  /** Scramble, reset and open all restart the try. */
  take(input: Input): void {
    if (['scramble', 'reset', 'open'].includes(input.type)) this.restart();
    else if (input.type === 'smart-turn') this.takeSmartTurn(input);
    else if (input.type !== 'smart-jump') this.game.take(input);
  }

  /** The turns that set a smart cube up are no part of the try, so it begins again when the cube is there. */
  private takeSmartTurn({ move, at }: SmartTurn): void {
    const [cube, smart] = [this.startCube, this.needs.smartCube.cube.value];
    const held = smart && inColoursOf(smart, this.game.scheme.value, cube);
    if (held && isSameCube(held, cube)) this.restart();
    else this.game.take(turnInput(turnOfColour(move, this.game.stickers.value), 'smart', at));
  }

  private get startCube(): Cube {
    return momentAt(this.game.timeline.value.recording, 0).cube;
  }

  private findScramble(cube: Cube): void {
    const regrip = orientationOf(cube)?.moves ?? [];
    this.scramble.value = undefined;
    this.search.solve({ cube: apply(cube, invert(regrip)) }, 'two-phase', ({ steps }) => {
      this.scramble.value = [...simplify(invert(steps.flatMap(({ moves }) => moves))), ...regrip];
    });
  }
}
