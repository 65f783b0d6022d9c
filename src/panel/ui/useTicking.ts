import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';

/** While it is on, renders the component again after a time. */
export function useTicking(on: boolean, ms: number): void {
  const ticks = useSignal(0);
  const seen = ticks.value;
  useEffect(() => {
    const timer = on
      ? setTimeout(() => {
          ticks.value = seen + 1;
        }, ms)
      : undefined;
    return () => clearTimeout(timer);
  });
}
