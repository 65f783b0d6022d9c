// What a screen gives to have its work saved. docs/storage.md describes the formats.
import * as v from 'valibot';
import type { Colour } from '../../cube/scheme.ts';
import type { Phrase } from '../messages.ts';

/** Work that makes sense only as a whole, such as a cube with its plan. It is saved and replaced as one. */
export interface WorkPart<Value = unknown> {
  /** Throws on what it does not understand. */
  read(data: unknown): Value;
  open(value: Value): void;
  /** A change in any signal that this reads is a change of the work. */
  save(): unknown;
  /** The same without its steps of Undo. */
  saveShort?(): unknown;
  /** Gives nothing for work that nobody would miss, such as a solved cube. That is never kept as earlier work. */
  summarise?(value: Value): Summary | undefined;
  /** Goes to the page that shows it. */
  show?(): void;
}

/** How work appears on the list of earlier work. */
export interface Summary {
  readonly title: Phrase;
  readonly stickers: readonly (Colour | undefined)[];
}

/** The data under a key that an earlier release used, unless it is missing or `check` throws on it. */
export type ReadOldKey = (key: string, check: (data: unknown) => unknown) => object | undefined;

/** Makes the parts' data from what an earlier release had under the screen's own key, if anything, and others. */
export type Upgrade = (old: unknown, readOldKey: ReadOldKey) => Record<string, unknown>;

/** A part that is never kept as earlier work, such as the page on show. */
export function partOf<Input, Value>(
  schema: v.GenericSchema<Input, Value>,
  open: (value: Value) => void,
  save: () => Input,
): WorkPart<Value> {
  return { read: (data) => v.parse(schema, data), open, save };
}
