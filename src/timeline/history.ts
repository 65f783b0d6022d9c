// Nothing is overwritten. A scramble, a reset or a link opens a new timeline, and so does a move that takes the
// place of others: that one is a branch. Undo and Redo go move by move, and cross from one timeline to the next.
import type { Move } from '../cube/move.ts';
import {
  newTimeline,
  type Timeline,
  turned,
  type Turning,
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

/** A history that has moved, and the turns that its cube made. It has none if another cube took its place. */
export interface Travel {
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

export function amended(history: History, changes: Partial<Timeline>): History {
  return { ...history, present: { ...history.present, ...changes } };
}

export function opened(history: History, timeline: Timeline, now: number): History {
  return entered(history, entryOf(timeline), now);
}

export function written(history: History, turning: Turning): History {
  const { cursor, recording } = history.present;
  const timeline = turned(history.present, turning);
  if (cursor === recording.length) return { ...amended(history, timeline), future: [] };
  return entered(history, { ...entryOf(timeline), openedAt: cursor + 1, isBranch: true }, turning.at);
}

export function sought(history: History, index: number): Travel {
  const timeline = withCursor(history.present, index);
  return { history: amended(history, timeline), turns: turnsTo(history.present, timeline.cursor) };
}

export function undone(history: History, now: number): Travel {
  const { past, present, future } = history;
  const before = past.at(-1);
  if (!before || (present.cursor > 0 && present.cursor !== present.openedAt))
    return sought(history, present.cursor - 1);
  const isStep = present.isBranch && present.cursor === present.openedAt;
  const arrived = isStep
    ? { ...withCursor(present, before.leftAt), recording: before.recording }
    : withCursor(before, before.leftAt);
  return {
    history: {
      past: past.slice(0, -1),
      present: withTimeline(before, arrived),
      future: [withClockStopped(present, now), ...future],
    },
    turns: isStep ? turnsTo(present, before.leftAt) : undefined,
  };
}

export function redone(history: History, now: number): Travel {
  const { past, present, future } = history;
  const { cursor, leftAt, recording } = present;
  const after = future.at(0);
  if (!after || (cursor < recording.length && cursor !== leftAt)) return sought(history, cursor + 1);
  const isStep = after.isBranch && cursor === leftAt;
  const from = isStep ? { ...present, recording: after.recording } : after;
  return {
    history: {
      past: [...past, withClockStopped(present, now)],
      present: withTimeline(after, withCursor(from, after.openedAt)),
      future: future.slice(1),
    },
    turns: isStep ? turnsTo(from, after.openedAt) : undefined,
  };
}

/** Forgets the oldest entries beyond a number. */
export function trimmed(history: History, mostPast: number): History {
  return history.past.length > mostPast ? { ...history, past: history.past.slice(-mostPast) } : history;
}

function entryOf({ recording, cursor, clock }: Timeline): Entry {
  return { recording, cursor, clock, openedAt: cursor, leftAt: 0, isBranch: false };
}

function withTimeline(entry: Entry, { recording, cursor, clock }: Timeline): Entry {
  return { ...entry, recording, cursor, clock };
}

function entered({ past, present }: History, entry: Entry, now: number): History {
  const left = { ...withClockStopped(present, now), leftAt: present.cursor };
  return { past: [...past, left], present: entry, future: [] };
}
