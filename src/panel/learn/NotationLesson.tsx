import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { isRotation } from '../../cube/move.ts';
import { formatMove } from '../../notation/format.ts';
import { movesOf } from '../../notation/parse.ts';
import { type Progress, Route } from '../../learn/route.ts';
import { moveInWords } from '../../text/cube.ts';
import { LEARN_TEXT } from '../../text/page/learn.ts';
import { useServices, useText } from '../services.ts';
import { useOverlay } from '../useOverlay.ts';

/** It ends on the cube that it began with. */
const MOVES = "R R' U U' F2 F2 L L' D D' B B' y y'";

export function NotationLesson({ onEnd }: { onEnd: () => void }): JSX.Element {
  const { session, language } = useServices();
  const text = useText(LEARN_TEXT);
  const { route, done, next, astray } = useRoute(onEnd);
  const goBack = (): void => session.seek(session.timeline.lastAt(route.cubes[done]));
  return (
    <section>
      <h2>
        {text.notation} · {done + 1}/{route.moves.length}
      </h2>
      <p>{text.notationIntro}</p>
      {next && (
        <p class="card next-move" aria-live="polite">
          <b class="notation">{formatMove(next)}</b> {moveInWords(next, language.value)}
        </p>
      )}
      <p class={astray ? 'error' : 'muted'}>{astray ? text.wrongMove : text.make}</p>
      <div class="buttons">
        {astray && (
          <button type="button" class="primary" onClick={goBack}>
            {text.goBack}
          </button>
        )}
        {!astray && next && isRotation(next) && (
          <button type="button" onClick={() => session.play({ moves: [next], labels: [] })}>
            {text.rotate}
          </button>
        )}
        <button type="button" onClick={onEnd}>
          {text.leave}
        </button>
      </div>
    </section>
  );
}

function useRoute(onEnd: () => void): Progress & { route: Route; astray: boolean } {
  const { session } = useServices();
  const route = useMemo(() => new Route(session.timeline.cube, movesOf(MOVES)), [session]);
  const state = useSignal({ done: 0, next: route.moves.at(0), astray: false });
  useOverlay(() => (state.value.astray ? undefined : { arrow: state.value.next }));
  useLayoutEffect(
    () =>
      session.listen(({ type }) => {
        if (type === 'opened') return onEnd();
        // Only the next move is taken: the same cubes come round again and again.
        const { done } = state.value;
        const found = new Route(route.cubes[done], [route.moves[done]]).locate(session.timeline.cube, 0);
        const now = done + (found?.done ?? 0);
        if (now === route.moves.length) return onEnd();
        state.value = { done: now, next: found?.next ?? route.moves[now], astray: !found };
      }),
    [session, route, state, onEnd],
  );
  return { ...state.value, route };
}
