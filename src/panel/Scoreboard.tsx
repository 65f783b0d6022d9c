import type { JSX } from 'preact';
import { formatElapsed } from '../game/clock.ts';
import { PAGE_TEXT } from '../text/page/shell.ts';
import { useServices, useText } from './services.ts';
import { useTicking } from './useTicking.ts';

export function Scoreboard(): JSX.Element {
  const { session } = useServices();
  const text = useText(PAGE_TEXT);
  const ms = session.elapsedMs();
  useTicking(session.timeline.clock.since !== undefined, 1000 - (ms % 1000));
  return (
    <dl class="scoreboard">
      <div>
        <dt>{text.count}</dt>
        <dd data-testid="move-count">{session.attempt.value.count}</dd>
      </div>
      <div>
        <dt>{text.time}</dt>
        <dd data-testid="elapsed">{formatElapsed(ms)}</dd>
      </div>
    </dl>
  );
}
