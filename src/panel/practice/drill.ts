import { type ReadonlySignal, signal } from '@preact/signals';
import { isSolved, SOLVED } from '../../cube/cube.ts';
import { centreOf } from '../../cube/geometry.ts';
import type { GameEvent } from '../../game/session.ts';
import { Timeline } from '../../game/timeline.ts';
import { setupOf } from '../../practice/drill-case.ts';
import {
  type CaseRecord,
  type Picker,
  type PickerName,
  PICKERS,
  type Records,
  type Try,
} from '../../practice/pickers.ts';
import { stagesDone, standingOn } from '../../practice/replay.ts';
import { LAST_LAYER_CASES, type LastLayerCase } from '../../learn/last-layer.ts';
import { secureRandom } from '../../solve/random.ts';
import type { Services } from '../services.ts';
import type { Logbook } from './logbook.ts';

/** Some algorithms pass through two finished layers, so a wrong result is one that is then left alone. */
const PAUSE_MS = 2000;

type Choices = ReadonlySignal<{ picker: PickerName; cases: readonly string[] }>;

export class Drill {
  readonly question = signal<{ wanted: LastLayerCase; result?: Try } | undefined>();
  readonly records = signal<Records>(new Map());
  private readonly known = new Map<string, CaseRecord>();
  private readonly pickers: Partial<Record<PickerName, Picker>> = {};
  private shown = { at: 0, bottom: 0, disturbed: false };
  private pause: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly services: Services,
    private readonly choices: Choices,
    private readonly logbook: Logbook,
  ) {
    services.session.listen((event) => this.follow(event));
  }

  private get picker(): Picker {
    const name = this.choices.value.picker;
    return (this.pickers[name] ??= PICKERS[name](secureRandom, this.known));
  }

  async load(): Promise<void> {
    for (const record of (await this.logbook.use((archive) => archive.drills())) ?? [])
      this.known.set(record.id, record);
    this.records.value = new Map(this.known);
  }

  next(id?: string): void {
    const { session, look } = this.services;
    const chosen = id ?? (this.choices.value.cases.length > 0 && this.picker.next(this.choices.value.cases));
    const wanted = LAST_LAYER_CASES.find((each) => each.id === chosen);
    if (!wanted) return;
    const timeline = new Timeline(SOLVED, setupOf(wanted, look.value.scheme, secureRandom));
    session.open(timeline, 'entered');
    session.inTurn(() => (this.question.value = { wanted }));
    this.shown = { at: performance.now(), bottom: timeline.cube[centreOf('D')], disturbed: false };
  }

  judge(right: boolean, at = performance.now()): void {
    const { wanted, result: judged } = this.question.value ?? {};
    if (!wanted || judged) return;
    const result = { id: wanted.id, right, ms: Math.max(0, at - this.shown.at) };
    this.question.value = { wanted, result };
    this.picker.study(result);
    this.records.value = new Map(this.known);
    void this.logbook.use((archive) => archive.study(result));
  }

  private follow(event: GameEvent): void {
    clearTimeout(this.pause);
    if (event.type === 'opened') this.question.value = undefined;
    const set = this.question.value?.wanted.set;
    if (event.type !== 'played' || !set) return;
    const position = standingOn(this.services.session.timeline.cube, this.shown.bottom);
    const done = stagesDone(position);
    this.shown.disturbed ||= done < 2 || event.moves.length > 3;
    if (done >= (set === 'oll' ? 3 : 4)) return this.judge(true, event.at);
    const isWrong =
      this.shown.disturbed && done >= 2 && !position.topTurns().some(({ cube }) => isSolved(cube));
    if (isWrong) this.pause = setTimeout(() => this.judge(false, event.at), PAUSE_MS);
  }
}
