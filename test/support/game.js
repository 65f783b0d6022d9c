import { facelets } from '../../src/cube/cube.ts';
import { History } from '../../src/game/history.ts';
import { TurnQueue } from '../../src/game/queue.ts';
import { Session } from '../../src/game/session.ts';
import { parse } from '../../src/notation/parse.ts';

/** A session whose time passes only when the test says so, in frames of a given length. */
export function testGame({ frameMs = 16, turnMs = 260 } = {}) {
  let [time, tween] = [0, undefined];
  const [events, tweens] = [[], []];
  const now = () => time;
  const history = new History();
  const queue = new TurnQueue(history.current.cube, now, (started) => {
    tweens.push((tween = { ...started, end: time + started.ms }));
    return () => (tween = undefined);
  });
  const session = new Session(history, queue, { now, turnMs: () => turnMs });
  session.listen((event) => events.push(event));
  const wait = (ms) => {
    for (const end = time + ms; time < end;) {
      time += frameMs;
      if (tween && tween.end <= time) tween.onDone();
    }
  };
  const rest = () => {
    const start = time;
    while (queue.turning.value) wait(1);
    return time - start;
  };
  const play = (text) => session.play(parse(text).value);
  return { session, queue, events, tweens, wait, rest, play, shown: () => facelets(queue.shown.value) };
}
