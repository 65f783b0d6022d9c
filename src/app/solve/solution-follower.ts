import { batch, computed, signal } from '@preact/signals-core';
import * as v from 'valibot';
import { apply } from '../../cube/cube.ts';
import { centreOf } from '../../cube/geometry.ts';
import { halfTurns } from '../../cube/metrics.ts';
import type { Move } from '../../cube/move.ts';
import { SOLVER_NAMES, type SolverName } from '../../cube/strategies.ts';
import { isTooLarge } from '../../notation/parse.ts';
import { stickersIn } from '../../notation/sticker-text.ts';
import { inOneStep, movesIn, type Problem, type Solution } from '../../solve/solver.ts';
import { FOLLOW_TEXT, SOLVE_TEXT } from '../../text/en/solve.ts';
import type { Instruction } from '../../text/instruction.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import { movesLeft, placeIn, type Plan, planOf, rerouted } from '../follow/plan.ts';
import { positionOf } from '../follow/route.ts';
import { SAVED_FOLLOWER, unsolvedStickers } from '../follow/saved.ts';
import { SolvingFollower, type SolvingNeeds } from '../follow/solving-follower.ts';
import type { OpenedBy } from '../game/change.ts';
import type { Handlers } from '../input/input.ts';
import type { Phrase } from '../messages.ts';
import { type Stop, together } from '../ports.ts';
import type { Summary, WorkPart } from '../storage/work-part.ts';

const SAVED_SOLUTION = v.object({ ...SAVED_FOLLOWER.entries, method: v.picklist(SOLVER_NAMES) });
type SavedSolution = v.InferOutput<typeof SAVED_SOLUTION>;

const USUAL_METHOD = 'two-phase';
const AIM_AT_FEW_MOVES: readonly SolverName[] = ['two-phase', 'optimal'];

/** What is known of a shorter way than the moves that are left. */
export type ProofState = 'shortest' | 'shortest-after-move' | 'searching' | 'unproved' | 'not-asked';

interface Owner {
  readonly beforeReplacing: () => void;
  readonly onStickers: (text: string) => void;
}

/** Solve's solution, for a real cube: first the hold, and then one move at a time. */
export class SolutionFollower extends SolvingFollower {
  readonly method = signal<SolverName>(USUAL_METHOD);
  /** How many moves of the plan must stay. The move on show is among them, since it may have been made already. */
  readonly fixedMoves = computed(() => {
    const place = this.guide.place.value;
    if (!place) return 0;
    return this.pause.value || !place.next ? Math.ceil(positionOf(place)) : place.done + 1;
  });
  /** The moves that a search may replace. */
  readonly openMoves = computed(
    () => this.guide.place.value?.plan.route.moves.slice(this.fixedMoves.value) ?? [],
  );
  readonly hasMethodFailed = computed(
    () => this.search.failure.value !== undefined && this.isMethodPending(),
  );
  /** There is none for a method that does not aim at few moves. */
  readonly proofState = computed((): ProofState | undefined => {
    const place = this.guide.place.value;
    if (!place?.next || this.isMethodPending() || !AIM_AT_FEW_MOVES.includes(this.method.value))
      return undefined;
    const { shortestFrom = Infinity, method } = place.plan;
    if (place.done >= shortestFrom) return 'shortest';
    if (this.openMoves.value.length === 0) return undefined;
    if (this.fixedMoves.value >= shortestFrom) return 'shortest-after-move';
    if (this.search.proof.value) return 'searching';
    return method === 'optimal' ? 'unproved' : 'not-asked';
  });
  readonly part: WorkPart<SavedSolution> = {
    read: (data) => v.parse(SAVED_SOLUTION, data),
    open: (saved) => {
      this.method.value = saved.method;
      this.restoreFollower(saved);
    },
    save: () => ({ ...this.saveFollower(), method: this.method.value }),
    saveShort: () => ({ ...this.saveFollower('short'), method: this.method.value }),
    summarise: summaryOf,
  };
  protected override readonly handlers: Partial<Handlers> = {
    next: () => this.next(),
    tap: () => this.next(),
    back: () => this.back(),
  };

  constructor(
    needs: SolvingNeeds,
    private readonly owner: Owner,
  ) {
    super(needs, owner);
    this.isReal.value = true;
    this.update();
  }

  override enter(): Stop {
    return together(super.enter(), () => this.stopShortening());
  }

  begin(timeline: Timeline): void {
    this.owner.beforeReplacing();
    this.open(timeline);
  }

  /** A cube that is pasted into the Moves box would be valid moves too. */
  takeLine(text: string): boolean {
    const isStickers = !isTooLarge(text) && stickersIn(text, true) !== undefined;
    if (isStickers) this.owner.onStickers(text);
    return isStickers;
  }

  /** The cube that was picked is shown with its hold, to be compared once more. */
  override correct(moves: readonly Move[]): void {
    batch(() => {
      super.correct(moves);
      this.setPause(this.firstPause());
    });
  }

  chooseMethod(method: SolverName): void {
    batch(() => {
      this.pacing.stop();
      this.method.value = method;
      this.search.stop();
      this.update();
    });
  }

  findShorter(): void {
    const { cube } = this.problem();
    this.pacing.stop();
    if (this.openMoves.value.length === 0) return this.search.stop();
    this.search.prove(cube, (solution) => {
      const gain = halfTurns(this.openMoves.value) - halfTurns(movesIn(solution));
      if (gain > 0 || (gain === 0 && solution.shortest)) this.adopt(solution);
    });
  }

  stopShortening(): void {
    if (this.search.proof.peek()) this.search.stop();
  }

  /** Each step moves the place from which a search may change the plan, so a search that is running starts again. */
  protected override update(): void {
    if (this.hasShortWayBack() && this.guide.slip.value?.place?.next && this.isUnderWay.value)
      return this.search.stop();
    if (!this.guide.place.value) this.guide.leavePlan();
    if (!this.guide.place.value || this.isMethodPending()) this.plan();
    else if (this.search.proof.value) this.findShorter();
    else this.search.stop();
  }

  protected override movesAhead(): readonly Move[] {
    return this.movesToEnd();
  }

  /** With no move left, it says that the cube is solved. */
  protected override moveToShow(): Instruction {
    return { stickers: this.game.stickers.value, move: this.movesAhead().at(0) };
  }

  protected override meetCube(by: OpenedBy): void {
    this.method.value = USUAL_METHOD;
    super.meetCube(by);
  }

  /** It is for the cube after the moves that must stay. */
  protected override problem(): Problem {
    const { cube, moves, scheme } = super.problem();
    const place = this.guide.place.value;
    const last = this.guide.lastPlace.value;
    const fixed =
      place && this.fixedMoves.value > place.done
        ? movesLeft(place, this.fixedMoves.value)
        : (place?.regrip ?? []);
    return {
      cube: apply(cube, fixed),
      moves: moves && [...moves, ...fixed],
      scheme,
      firstLayer: last && firstLayerOf(last.plan),
    };
  }

  /** The plan on show is still another method's. */
  private isMethodPending(): boolean {
    const plan = this.guide.place.value?.plan;
    return plan !== undefined && plan.method !== this.method.value;
  }

  /** A proof may take hours, so it starts from a plan that can be followed at once. */
  private plan(): void {
    const isProof = this.method.value === 'optimal';
    this.solve(this.problem(), isProof ? USUAL_METHOD : this.method.value, (solution) => {
      const open = this.openMoves.value;
      const isLonger = isProof && open.length > 0 && halfTurns(movesIn(solution)) > halfTurns(open);
      this.adopt(isLonger ? { steps: inOneStep(USUAL_METHOD, open) } : solution);
      if (isProof && !solution.shortest) this.findShorter();
    });
  }

  private adopt(solution: Solution): void {
    const [place, method] = [this.guide.place.value, this.method.value];
    if (!place) return this.guide.arrive(placeIn(planOf(this.hand.cube.value, method, solution)));
    this.guide.restore({
      place: { ...place, plan: rerouted(place.plan, this.fixedMoves.value, method, solution) },
    });
  }
}

/** The centre that ends at the bottom. A solved cube's plan has chosen none. */
function firstLayerOf({ route }: Plan): number | undefined {
  return route.moves.length > 0 ? route.cubes[route.moves.length][centreOf('D')] : undefined;
}

function summaryOf(saved: SavedSolution): Summary | undefined {
  const stickers = unsolvedStickers(saved);
  const { place } = saved.bookmark;
  const title: Phrase = (language) =>
    place?.next
      ? FOLLOW_TEXT[language].progress(place.done + 1, place.plan.route.moves.length)
      : SOLVE_TEXT[language].title;
  return stickers && { title, stickers };
}
