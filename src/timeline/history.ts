// A scramble, a reset or a link opens a new timeline, and so does a move that takes the place of others: that one is
// a branch. Undo and Redo go move by move, and cross between timelines. New input ends the way forward to later ones.
import type { Move } from '../cube/move.ts';
import {
  newTimeline,
  type Timeline,
  turned,
  type TurnInput,
  turnsTo,
  withClockStopped,
  withCursor,
} from './timeline.ts';

export interface Entry extends Timeline {
  /** The cursor at which Undo crosses to the entry before. */
  readonly openedAt: number;
  /** The cursor at which Redo crosses to the entry after. */
  readonly leftAt: number;
  /** It shares its moves with the entry before, up to the one that opened it. */
  readonly isBranch: boolean;
}

export interface History {
  readonly past: readonly Entry[];
  readonly present: Entry;
  readonly future: readonly Entry[];
}

/** A history after undo, redo or a seek, and the turns to animate. There are none if the cube was replaced. */
export interface HistoryStep {
  readonly history: History;
  readonly turns?: readonly Move[];
}

export function newHistory(timeline = newTimeline()): History {
  return { past: [], present: entryOf(timeline), future: [] };
}

export function canUndo({ past, present }: History): boolean {
  return past.length > 0 || present.cursor > 0;
}

export function canRedo({ present, future }: History): boolean {
  return future.length > 0 || present.cursor < present.recording.length;
}

export function withPresent(history: History, changes: Partial<Timeline>): History {
  return { ...history, present: { ...history.present, ...changes } };
}

export function withNewTimeline(history: History, timeline: Timeline, now: number): History {
  return withEntry(history, entryOf(timeline), now);
}

export function withTurns(history: History, input: TurnInput): History {
  const { cursor, recording } = history.present;
  const timeline = turned(history.present, input);
  if (cursor === recording.length) return { ...withPresent(history, timeline), future: [] };
  return withEntry(history, { ...entryOf(timeline), openedAt: cursor + 1, isBranch: true }, input.at);
}

/** Comments that come with no move go in at the cursor. */
export function withComments(history: History, labels: TurnInput['labels']): History {
  const { recording, cursor } = history.present;
  const added = labels.map((label) => ({ ...label, index: cursor }));
  const comments = [...recording.comments, ...added].sort((a, b) => a.index - b.index);
  return withPresent(history, { recording: { ...recording, comments } });
}

export function seekTo(history: History, index: number): HistoryStep {
  const timeline = withCursor(history.present, index);
  return { history: withPresent(history, timeline), turns: turnsTo(history.present, timeline.cursor) };
}

export function undone(history: History, now: number): HistoryStep {
  const { past, present, future } = history;
  const before = past.at(-1);
  const isAtCrossing = present.cursor === 0 || present.cursor === present.openedAt;
  if (!before || !isAtCrossing) return seekTo(history, present.cursor - 1);
  const isOneMove = present.isBranch && present.cursor > 0;
  // Out of a branch it is the same cube one move earlier, so its clock goes on.
  const { cursor, clock } = withCursor(isOneMove ? present : before, before.leftAt);
  const left = withClockStopped(present, now);
  return {
    history: { past: past.slice(0, -1), present: { ...before, cursor, clock }, future: [left, ...future] },
    turns: isOneMove ? turnsTo(present, cursor) : undefined,
  };
}

export function redone(history: History, now: number): HistoryStep {
  const { past, present, future } = history;
  const after = future.at(0);
  const isAtCrossing = present.cursor === present.recording.length || present.cursor === present.leftAt;
  if (!after || !isAtCrossing) return seekTo(history, present.cursor + 1);
  const isOneMove = after.isBranch && present.cursor === present.leftAt;
  // Into a branch it is the same cube one move later.
  const from = isOneMove ? { ...present, recording: after.recording } : after;
  const { cursor, clock } = withCursor(from, after.openedAt);
  const left = withClockStopped(present, now);
  return {
    history: { past: [...past, left], present: { ...after, cursor, clock }, future: future.slice(1) },
    turns: isOneMove ? turnsTo(from, cursor) : undefined,
  };
}

/** Drops the oldest entries beyond a limit. */
export function trimmed(history: History, mostPast: number): History {
  return history.past.length > mostPast ? { ...history, past: history.past.slice(-mostPast) } : history;
}

function entryOf({ recording, cursor, clock }: Timeline): Entry {
  return { recording, cursor, clock, openedAt: cursor, leftAt: 0, isBranch: false };
}

function withEntry({ past, present }: History, entry: Entry, now: number): History {
  const left = { ...withClockStopped(present, now), leftAt: present.cursor };
  return { past: [...past, left], present: entry, future: [] };
}
