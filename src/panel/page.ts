import type { ReadonlySignal } from '@preact/signals';
import type { Signal } from '@preact/signals-core';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { App } from '../app/app.ts';
import type { Lazy } from '../app/lazy.ts';
import type { Ports } from '../app/ports.ts';
import type { CubeView } from '../scene/cube-view.ts';
import type { Lack } from '../text/en/solve.ts';
import type { Language } from '../text/language.ts';

/** What every view can reach: the shell's controllers, and the 3D code once it has loaded. */
export interface Page {
  readonly app: App;
  readonly scene: Lazy<typeof import('../scene/cube-view.ts')>;
  /** The 3D picture of the latest stage. */
  readonly view: Signal<CubeView | undefined>;
  readonly lacks: Record<Lack, ReadonlySignal<boolean>>;
  readonly reload: Ports['reload'];
}

export const PageContext = createContext<Page | undefined>(undefined);

export function usePage(): Page {
  const page = useContext(PageContext);
  if (!page) throw new Error('A view was rendered outside the page');
  return page;
}

export function useApp(): App {
  return usePage().app;
}

export function useLanguage(): Language {
  return useApp().preferences.language.value;
}

export function useText<Words>(text: Record<Language, Words>): Words {
  return text[useLanguage()];
}
