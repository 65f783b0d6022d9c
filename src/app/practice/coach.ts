import { computed } from '@preact/signals-core';
import { commonest } from '../../cube/numbers.ts';
import { METHODS, SPEED_METHOD } from '../../methods/methods.ts';
import { phaseTrendsOf } from '../../practice/insight/charts.ts';
import type { Remedy } from '../../practice/insight/finding.ts';
import { findingsOf } from '../../practice/insight/findings.ts';
import { FEWEST_SOLVES } from '../../practice/insight/from-moves.ts';
import { formOf } from '../../practice/insight/from-times.ts';
import { markedPhasesOf, phaseNamesOf } from '../../practice/insight/phases.ts';
import { caseTablesOf, LATEST_SOLVES } from '../../practice/insight/usual.ts';
import type { Handover } from '../activity.ts';
import type { Analyses } from './analyses.ts';
import type { PracticeChoices } from './choices.ts';
import type { Sessions } from './sessions.ts';
import type { SolveStore } from './solve-store.ts';

interface Owner {
  readonly choices: { readonly value: PracticeChoices };
  readonly sessions: Sessions;
  readonly store: SolveStore;
  readonly analyses: Analyses;
  choose(changes: Partial<PracticeChoices>): void;
}

/** What the chosen session says that the person should work on. */
export class Coach {
  /** The commonest method among the latest solves. */
  readonly seenMethod = computed(() =>
    commonest(this.owner.analyses.all.value.slice(-LATEST_SOLVES).map(({ method }) => method)),
  );
  readonly method = computed(() => this.owner.choices.value.method ?? this.seenMethod.value);
  private readonly byMethod = computed(() =>
    this.owner.analyses.all.value.filter(({ method }) => method === this.method.value),
  );
  /** The latest solves by the person's method. */
  readonly figures = computed(() => this.byMethod.value.slice(-LATEST_SOLVES));
  private readonly hasMoves = computed(() => this.figures.value.length >= FEWEST_SOLVES);
  private readonly marked = computed(() => markedPhasesOf(this.owner.sessions.counted.value));
  /** There are none until the first solves are cut, so that advice from times alone does not flash by. */
  readonly findings = computed(() => {
    const { analyses, sessions, store } = this.owner;
    if (analyses.waiting.value > 0 && analyses.all.value.length === 0) return undefined;
    const [solves, records] = [sessions.counted.value, store.records.value];
    return findingsOf({ solves, records, method: this.method.value, figures: this.figures.value });
  });
  readonly form = computed(() => formOf(this.owner.sessions.counted.value, LATEST_SOLVES));
  readonly trends = computed(() => {
    const solves = this.hasMoves.value ? this.byMethod.value.map(({ phases }) => phases) : this.marked.value;
    if (solves.length < FEWEST_SOLVES) return [];
    const names = phaseNamesOf(solves[0].length, this.method.value);
    return phaseTrendsOf(solves).map((trend, at) => ({ ...trend, step: names?.[at] }));
  });
  readonly caseTables = computed(() => (this.hasMoves.value ? caseTablesOf(this.figures.value) : []));
  /** What the person could give the coach to get more advice. */
  readonly lacks = computed((): 'method' | 'phases' | undefined => {
    const [first] = this.trends.value;
    if (!this.findings.value || first?.step) return undefined;
    return first && !this.method.value ? 'method' : 'phases';
  });

  constructor(private readonly owner: Owner) {}

  /** Opens the timer with a phase for each of the method's steps. */
  timePhases(): void {
    const phases = METHODS[this.method.value ?? SPEED_METHOD].length;
    this.owner.choose({ view: 'timer', mode: 'real', phases });
  }
}

/** The screen that has a remedy, and what opens it there. */
export function destinationOf(remedy: Remedy): ['learn' | 'practice', Handover] {
  if (remedy.kind === 'drill') return ['practice', { cases: remedy.cases.map(({ id }) => id) }];
  if (remedy.kind === 'trainer') return ['learn', { trainer: remedy.trainer }];
  return ['learn', { page: remedy.kind === 'lesson' ? `slides/${remedy.unit}` : `case/${remedy.each.id}` }];
}
