import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { Lazy } from '../../app/lazy.ts';
import { SHELL_TEXT } from '../../text/en/shell.ts';
import { usePage, useText } from '../page.ts';
import { Button } from './controls/Button.tsx';

export function NotLoaded({ onRetry }: { onRetry: () => void }): JSX.Element {
  const text = useText(SHELL_TEXT);
  return (
    <div class="card row">
      <p role="alert" class="grow">
        {text.notLoaded}
      </p>
      <Button kind="primary" onClick={onRetry}>
        {text.retry}
      </Button>
    </div>
  );
}

/** Fetches a part when the component is first shown. */
export function useLazy<Part>(fetchPart: () => Promise<Part>): Lazy<Part> {
  const { reload } = usePage();
  const lazy = useMemo(() => new Lazy(fetchPart, reload), [fetchPart, reload]);
  useLayoutEffect(() => lazy.use(), [lazy]);
  return lazy;
}

/** A view whose code is fetched when it is first shown. */
export function LazyView<Props extends object>({
  view,
  ...props
}: { view: () => Promise<ComponentType<Props>> } & Props): JSX.Element | null {
  const lazy = useLazy(view);
  const View = lazy.part.value;
  if (View) return <View {...(props as Props)} />;
  return lazy.failed.value ? <NotLoaded onRetry={() => lazy.use()} /> : null;
}
