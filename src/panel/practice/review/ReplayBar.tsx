import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Review } from '../../../app/practice/review/review.ts';
import { marksOf, type PlacedStep, waitsIn } from '../../../practice/review/replay.ts';
import { REVIEW_TEXT } from '../../../text/en/review.ts';
import { STEP_NAMES } from '../../../text/en/steps.ts';
import { MoveList } from '../../cube/timeline/MoveList.tsx';
import { Scrubber } from '../../cube/timeline/Scrubber.tsx';
import { PlayButton, SpeedChoice } from '../../cube/timeline/Controls.tsx';
import { useText } from '../../page.ts';
import { Button } from '../../ui/controls/Button.tsx';
import './ReplayBar.css';

/** Under the cube: the solve's steps to scrub along, or the moves of an alternative. */
export function ReplayBar({ review }: { review: Review }): JSX.Element {
  const { game } = review;
  const text = useText(REVIEW_TEXT);
  const isAlternative = review.watched.value !== undefined;
  return (
    <div class="replay-bar small">
      <div>
        <PlayButton game={game} />
        {isAlternative ? <MoveList game={game} /> : <Track review={review} />}
        {isAlternative ? (
          <Button icon={X} label={text.backToSolve} onClick={() => review.showSolve()} />
        ) : (
          <SpeedChoice game={game} />
        )}
      </div>
    </div>
  );
}

function Track({ review }: { review: Review }): JSX.Element {
  const [replay, steps] = [review.replay.value, review.steps.value];
  const marks = useMemo(() => marksOf(replay), [replay]);
  const current = steps[review.currentAt.value ?? -1];
  return (
    <div class="replay-track" style={{ '--length': marks.at(-1) }}>
      <div aria-hidden="true">
        {steps.length === 0 && <div class="track-step" style={spanning(0, marks.at(-1) ?? 0)} />}
        {steps.map((step, at) => (
          <Segment key={at} step={step} marks={marks} isCurrent={step === current} />
        ))}
        <Playhead review={review} marks={marks} />
      </div>
      <Scrubber game={review.game} marks={marks} />
    </div>
  );
}

interface SegmentProps {
  step: PlacedStep;
  marks: readonly number[];
  isCurrent: boolean;
}

function Segment({ step, marks, isCurrent }: SegmentProps): JSX.Element | null {
  const names = useText(STEP_NAMES);
  const waits = useMemo(() => waitsIn(step, marks), [step, marks]);
  const [begin, end] = [marks[step.from], marks[step.to]];
  if (begin === end) return null;
  return (
    <div
      class="track-step"
      data-current={isCurrent}
      style={{ ...spanning(begin, end), '--step-length': end - begin }}
    >
      <span>{step.number ?? names[step.name]}</span>
      {waits.map((wait, at) => (
        <i
          key={at}
          data-kind={wait.kind}
          style={spanning(wait.begin - begin, Math.min(wait.end, end) - begin)}
        />
      ))}
    </div>
  );
}

function spanning(begin: number, end: number): Record<string, number> {
  return { '--begin': begin, '--end': end };
}

/** While a timed solve plays, it glides to the next move in the time that the move took to come. */
function Playhead({ review, marks }: { review: Review; marks: readonly number[] }): JSX.Element {
  const { timeline, playback } = review.game;
  const { cursor } = timeline.value;
  const glides = playback.playing.value && review.replay.value.times !== undefined;
  const mark = marks[glides ? cursor + 1 : cursor] ?? 0;
  const ms = glides ? (mark - marks[cursor]) / playback.speed.value : 0;
  return <b style={{ left: `${(100 * mark) / (marks.at(-1) || 1)}%`, transitionDuration: `${ms}ms` }} />;
}

export function Legend(): JSX.Element {
  return (
    <ul class="track-legend small muted">
      {Object.entries(useText(REVIEW_TEXT).stretches).map(([kind, name]) => (
        <li key={kind}>
          <i data-kind={kind} /> {name}
        </li>
      ))}
    </ul>
  );
}
