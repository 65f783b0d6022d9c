import type { ReadonlySignal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Playback } from '../game/playback.ts';
import type { Session } from '../game/session.ts';
import type { Move } from '../cube/move.ts';
import type { Language } from '../text/language.ts';
import type { Preferences, View } from '../game/view.ts';
import type { Archive } from '../practice/archive.ts';
import type { BackgroundSolver } from '../solve/solver.ts';

/** What `main.ts` hands to the panel from the folders that it may not import. */
export interface Services extends Preferences {
  readonly session: Session;
  readonly playback: Playback;
  readonly view: ReadonlySignal<View | undefined>;
  readonly scramble: () => void;
  readonly randomState: () => readonly Move[] | Promise<readonly Move[]>;
  readonly openArchive: () => Promise<Archive>;
  /** Each has a worker of its own. */
  readonly newSolver: () => BackgroundSolver;
  /** A value in the browser's storage. `read` throws on what it does not understand. */
  readonly store: <Value>(name: string, read: (data: unknown) => Value) => Store<Value>;
}

interface Store<Value> {
  readonly value: Value | undefined;
  save(data: unknown): void;
}

export const ServicesContext = createContext<Services | undefined>(undefined);

export function useServices(): Services {
  const services = useContext(ServicesContext);
  if (!services) throw new Error('The panel was rendered without its services');
  return services;
}

export function useText<Messages>(text: Record<Language, Messages>): Messages {
  return text[useServices().language.value];
}

/** For a tab's state, which is made on first use and outlives the tab being shown. */
export function oncePerPage<State>(make: (services: Services) => State): (services: Services) => State {
  let made: State | undefined;
  return (services) => (made ??= make(services));
}
