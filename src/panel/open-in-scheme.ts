import type { Opener } from '../game/session.ts';
import type { Timeline } from '../game/timeline.ts';
import { oncePerPage, type Services } from './services.ts';

const schemesOf = oncePerPage(({ session, change }) => {
  const schemes = new WeakMap<Timeline, string>();
  session.listen((event) => {
    const scheme = event.type === 'opened' && event.by === 'history' && schemes.get(session.timeline);
    if (scheme) change({ scheme });
  });
  return schemes;
});

/** Opens a cube that brings its own colours. They become the setting, and Undo takes that back too. */
export function openInScheme(
  timeline: Timeline,
  scheme: string | undefined,
  by: Opener,
  services: Services,
): void {
  const { session, settings, change } = services;
  session.inTurn(() => {
    if (scheme && scheme !== settings.value.scheme) {
      schemesOf(services).set(session.timeline, settings.value.scheme).set(timeline, scheme);
      change({ scheme });
    }
    session.open(timeline, by);
  });
}
