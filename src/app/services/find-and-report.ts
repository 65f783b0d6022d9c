// `find` for the command and the library: reads what is asked, searches, and puts the outcome into words.
import type { Cube } from '../../cube/cube.ts';
import { readGreyStickers } from '../../cube/grey.ts';
import { failure, type Result, success } from '../../cube/result.ts';
import { aimAt, GOAL_NAMES, type GoalName } from '../../methods/named-goals.ts';
import { readCubeText } from '../../notation/cube-text.ts';
import { FACE_TURNS, readLayers, type TurnSet } from '../../solve/find/layers.ts';
import { Reach } from '../../solve/find/reach.ts';
import { findNow, findWith, type Runners } from '../../solve/find/run.ts';
import { type FindError, type Findings, type Query, Search } from '../../solve/find/search.ts';
import { formatFound } from '../../solve/find/solutions.ts';
import { TableStore } from '../../solve/find/tables.ts';
import { FIND_TEXT } from '../../text/en/find.ts';
import { findMessage } from '../../text/find.ts';
import type { Language } from '../../text/language.ts';
import { printable } from '../../text/printable.ts';
import { type ReportError, reportErrorOf } from './report-error.ts';
import type { SolveTask } from './solve-and-report.ts';

export interface FindSettings extends Pick<Query, 'auf' | 'count' | 'maxLength'> {
  readonly goal?: string;
  /** The layers that may turn, as a person names them. */
  readonly moves?: string;
  /** In milliseconds. */
  readonly time?: number;
  readonly language: Language;
}

/** Settings whose names have been checked, once for all the cubes of a batch. */
export interface FindPlan extends FindSettings {
  readonly goal: GoalName;
  readonly moves: string;
  readonly layers: TurnSet;
}

export interface FindTask extends FindPlan, Pick<SolveTask, 'input'> {}

export interface FindReport {
  /** The shortest first, and among equals the easiest to turn. */
  readonly solutions: string[];
  /** It is false if the list was cut short. */
  readonly complete: boolean;
}

export type FindReply = Result<FindReport & Pick<Findings, 'searchedBelow'>, ReportError>;

export interface FindWatch {
  /** Ends the search with what it has found. */
  readonly signal?: { readonly aborted: boolean };
  /** Every length under `length` has been searched. `found` are the solutions since the last report. */
  readonly onProgress?: (progress: { length: number; found: string[] }) => void;
}

const TABLE_BYTES = 256 * 2 ** 20;
let store = new TableStore(TABLE_BYTES);

export function planOf(settings: FindSettings): Result<FindPlan, ReportError> {
  const { goal: name = 'solved', moves = 'UDLRFB' } = settings;
  const text = FIND_TEXT[settings.language];
  const goal = GOAL_NAMES.find((known) => known === name.toLowerCase());
  if (!goal)
    return failure({
      code: 'unknown-goal',
      message: text.unknownGoal(printable(name), GOAL_NAMES.join(', ')),
    });
  const layers = readLayers(moves);
  if (!layers.ok)
    return failure({ code: 'unknown-layer', message: text.unknownLayer(printable(layers.error)) });
  return success({ ...settings, goal, moves, layers: layers.value });
}

/** On the calling thread, which does nothing else meanwhile. */
export function findAndReport(task: FindTask, now: () => number): FindReply {
  const isLate = deadlineOf(task, now);
  const query = queryOf(task);
  return query.ok ? replyTo(findNow(query.value, store, isLate), task) : query;
}

export async function findAndReportWith(
  runners: Runners,
  task: FindTask,
  now: () => number,
  { signal, onProgress }: FindWatch,
): Promise<FindReply> {
  const isLate = deadlineOf(task, now);
  const query = queryOf(task);
  if (!query.ok) return query;
  if (runners.threads.length > 0 && !store.isShared) store = new TableStore(TABLE_BYTES, true);
  const found = await findWith(runners, new Search(query.value, store), {
    shouldStop: () => signal?.aborted === true || isLate(),
    onProgress: (progress) =>
      onProgress?.({ length: progress.length, found: progress.found.map(formatFound) }),
  });
  return replyTo(found, task);
}

function deadlineOf({ time = Infinity }: FindTask, now: () => number): () => boolean {
  const end = now() + time;
  return () => now() > end;
}

function queryOf(task: FindTask): Result<Query, ReportError> {
  const { goal, layers, auf, count, maxLength, time, language } = task;
  const given = cubeOf(task);
  if (!given.ok) return given;
  const aim = aimAt(goal, given.value.cube, given.value.shown);
  if (!aim.ok) return failure({ code: aim.error.code, message: FIND_TEXT[language].greyGoal });
  return success({ ...aim.value, layers, auf, count, maxLength, isTimed: time !== undefined });
}

function cubeOf({
  input,
  language,
}: FindTask): Result<{ cube: Cube; shown?: readonly number[] }, ReportError> {
  if ('cube' in input) return success(input);
  const given = readCubeText(input.text, input.dialect);
  if (given.ok) return given;
  if (given.error.kind !== 'grey') return failure(reportErrorOf(given.error, language));
  const grey = readGreyStickers(given.error.letters);
  return grey && isSolvable(grey.cube, grey.shown)
    ? success(grey)
    : failure({ code: 'impossible-stickers', message: FIND_TEXT[language].impossible });
}

function isSolvable(cube: Cube, shown: readonly number[]): boolean {
  const aim = aimAt('solved', cube, shown);
  return aim.ok && !Reach.of(FACE_TURNS).obstacleTo(aim.value.target, [aim.value.cube]);
}

function replyTo(found: Result<Findings, FindError>, { moves, time, language }: FindTask): FindReply {
  if (found.ok) return success({ ...found.value, solutions: found.value.solutions.map(formatFound) });
  const { code } = found.error;
  const advice = code === 'too-large' && time === undefined ? ` ${FIND_TEXT[language].orAllowTime}` : '';
  return failure({ code, message: findMessage(found.error, printable(moves), language) + advice });
}
