import type { ReadonlySignal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Playback } from '../game/playback.ts';
import type { Session } from '../game/session.ts';
import type { Language } from '../game/language.ts';
import type { Preferences, View } from '../game/view.ts';

/** What `main.ts` hands to the panel from the folders that it may not import. */
export interface Services extends Preferences {
  readonly session: Session;
  readonly playback: Playback;
  readonly view: ReadonlySignal<View | undefined>;
  readonly scramble: () => void;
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
