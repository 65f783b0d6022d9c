// What several of Learn's pages share.
import { ArrowRight, Pause, Play } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import type { Demo } from '../../app/follow/demo.ts';
import type { LearnScreen } from '../../app/learn/learn.ts';
import { unitAfter, type UnitId } from '../../learn/course/units.ts';
import { COURSE_TEXT } from '../../text/en/course.ts';
import { LEARN_TEXT, TUTOR_TEXT } from '../../text/en/learn.ts';
import { revealPanelTop } from '../cube/CubeLayout.tsx';
import { PageTop, UnplannedTurns, Warning } from '../follow/Guidance.tsx';
import { useText } from '../page.ts';
import { Button } from '../ui/controls/Button.tsx';
import { Segments } from '../ui/controls/Segments.tsx';

export interface LearnProps {
  screen: LearnScreen;
}

export function ToMap({ screen, children }: LearnProps & { children?: ComponentChildren }): JSX.Element {
  return (
    <PageTop back={useText(LEARN_TEXT).map} onBack={() => screen.show('map')}>
      {children}
    </PageTop>
  );
}

/** A name, and how far through it the learner is. */
export function NameAndCount({ name, at, of }: { name: string; at: number; of: number }): JSX.Element {
  return (
    <p>
      {name} <span class="page-count muted small">{useText(LEARN_TEXT).countOf(at, of)}</span>
    </p>
  );
}

export function NextUnit({ screen, after }: LearnProps & { after: UnitId }): JSX.Element {
  const text = useText(LEARN_TEXT);
  const { units } = useText(COURSE_TEXT);
  const next = unitAfter(after);
  return (
    <Button big kind="primary" onClick={() => (next ? screen.openUnit(next) : screen.show('map'))}>
      {next ? text.nextUnit(units[next][0]) : text.map}
      <ArrowRight />
    </Button>
  );
}

/** On a real cube the way back is made move by move, so there is no button for all of it. */
export function WrongMove({ demo }: { demo: Demo }): JSX.Element {
  const { wrongMove } = useText(LEARN_TEXT);
  const { goBack } = useText(TUTOR_TEXT);
  if (demo.isReal.value || !demo.guide.slip.value) return <UnplannedTurns follower={demo} />;
  return (
    <Warning words={wrongMove}>
      <Button onClick={() => demo.takeBack()}>{goBack}</Button>
    </Warning>
  );
}

export function WatchButton({ demo, big }: { demo: Demo; big?: boolean }): JSX.Element {
  const text = useText(LEARN_TEXT);
  const playing = demo.pacing.playing.value;
  return (
    <Button
      big={big}
      kind={big ? 'primary' : undefined}
      icon={playing ? Pause : Play}
      onClick={() => demo.togglePlay()}
    >
      {playing ? text.pause : text.play}
    </Button>
  );
}

export function RealOrScreen({
  isReal,
  onChange,
}: {
  isReal: boolean;
  onChange: (isReal: boolean) => void;
}): JSX.Element {
  const { where, places } = useText(TUTOR_TEXT);
  return (
    <Segments
      label={where}
      value={isReal ? 'real' : 'screen'}
      options={places}
      onChange={(place) => {
        onChange(place === 'real');
        revealPanelTop();
      }}
    />
  );
}
