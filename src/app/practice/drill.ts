import { signal } from '@preact/signals-core';
import { isSolved } from '../../cube/cube.ts';
import { centreOf } from '../../cube/geometry.ts';
import type { Case } from '../../learn/cases/cases.ts';
import { LAST_LAYER_CASES } from '../../learn/cases/last-layer.ts';
import { stagesFinished, standingOn } from '../../learn/stages.ts';
import { setupOf } from '../../practice/drill-case.ts';
import {
  type CaseRecord,
  type Picker,
  type PickerName,
  PICKERS,
  type Records,
  type Try,
} from '../../practice/pickers.ts';

import { newTimeline } from '../../timeline/timeline.ts';
import type { Activity } from '../activity.ts';
import type { Needs } from '../context.ts';
import type { Game } from '../game/game.ts';
import type { Change, Input } from '../game/input.ts';
import { Latest } from '../latest.ts';
import type { Stop } from '../ports.ts';
import type { Logbook } from './logbook.ts';

/** Some algorithms pass through two finished layers, so a wrong result is one that is then left alone. */
const PAUSE_MS = 2000;
const DOUBLE_TAP_MS = 400;

/** Shows one last-layer case after another, and judges what is made of each. */
export class Drill implements Activity {
  readonly game: Game;
  readonly question = signal<{ wanted: Case; result?: Try } | undefined>();
  readonly records = signal<Records>(new Map());
  private readonly studied = new Map<string, CaseRecord>();
  private readonly pickers: Partial<Record<PickerName, Picker>> = {};
  private readonly latest = new Latest();
  private shown = { at: 0, bottom: 0, disturbed: false };
  private stopWaiting: Stop | undefined;

  constructor(
    private readonly needs: Needs<'time' | 'random' | 'newGame'>,
    private readonly choices: { readonly value: { picker: PickerName; cases: readonly string[] } },
    private readonly logbook: Logbook,
  ) {
    this.game = needs.newGame({ quiet: true, onChange: (change) => this.follow(change) });
  }

  get isAsking(): boolean {
    const question = this.question.value;
    return question !== undefined && !question.result;
  }

  private get picker(): Picker {
    const name = this.choices.value.picker;
    this.pickers[name] ??= PICKERS[name](this.needs.random, this.studied);
    return this.pickers[name];
  }

  enter(): Stop {
    void this.load();
    return () => this.stopWaiting?.();
  }

  /** Here a new cube is the next case. */
  take(input: Input): void {
    if (input.type !== 'scramble') this.game.take(input);
    else if (!this.isAsking) this.next();
  }

  next(id?: string): void {
    const { cases } = this.choices.value;
    const chosen = id ?? (cases.length > 0 ? this.picker.next(cases) : undefined);
    const wanted = LAST_LAYER_CASES.find((each) => each.id === chosen);
    if (!wanted) return;
    this.game.open(newTimeline({ setup: setupOf(wanted, this.game.scheme.value, this.needs.random) }));
    this.question.value = { wanted };
    this.shown = {
      at: this.needs.time.now(),
      bottom: this.game.moment.value.cube[centreOf('D')],
      disturbed: false,
    };
  }

  /** Its button takes the place of the one that asked, so the second tap of a double tap is no miss. */
  giveUp(): void {
    const now = this.needs.time.now();
    if (now - this.shown.at >= DOUBLE_TAP_MS) this.judge(false, now);
  }

  private judge(right: boolean, at: number): void {
    const wanted = this.question.value?.wanted;
    if (!wanted || !this.isAsking) return;
    const result = { id: wanted.id, right, ms: Math.max(0, at - this.shown.at) };
    this.question.value = { wanted, result };
    this.picker.study(result);
    this.records.value = new Map(this.studied);
    void this.logbook.use((archive) => archive.study(result));
  }

  private async load(): Promise<void> {
    const isLatest = this.latest.ask();
    const records = await this.logbook.use((archive) => archive.drills());
    if (!isLatest()) return;
    for (const record of records ?? []) this.studied.set(record.id, record);
    this.records.value = new Map(this.studied);
  }

  private follow(change: Change): void {
    this.stopWaiting?.();
    if (change.type === 'opened') this.question.value = undefined;
    const set = this.question.value?.wanted.set;
    if (change.type !== 'turned' || !set) return;
    const position = standingOn(this.game.moment.value.cube, this.shown.bottom);
    const done = stagesFinished('cfop', position);
    this.shown.disturbed ||= done < 2 || change.moves.length > 3;
    if (done >= (set === 'oll' ? 3 : 4)) return this.judge(true, change.at);
    const isWrong =
      this.shown.disturbed && done >= 2 && !position.topTurns().some(({ cube }) => isSolved(cube));
    if (isWrong) this.stopWaiting = this.needs.time.later(() => this.judge(false, change.at), PAUSE_MS);
  }
}
