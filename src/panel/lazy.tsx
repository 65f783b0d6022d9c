import { signal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { notify } from './state.ts';

/** A component whose code is fetched when it is first shown. */
export function lazy(load: () => Promise<ComponentType>): ComponentType {
  const loaded = signal<ComponentType | undefined>();
  return function Lazy(): JSX.Element | null {
    useLayoutEffect(() => {
      load().then(
        (component) => (loaded.value = component),
        () => notify('not-loaded'),
      );
    }, []);
    return loaded.value ? <loaded.value /> : null;
  };
}
