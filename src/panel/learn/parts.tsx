// What several of Learn's pages share.
import { ArrowRight, Pause, Play } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import type { Walkthrough } from '../../app/guide/walkthrough.ts';
import type { LearnScreen } from '../../app/learn/learn.ts';
import { unitAfter, type UnitId } from '../../learn/course/units.ts';
import { COURSE_TEXT } from '../../text/en/course.ts';
import { LEARN_TEXT } from '../../text/en/learn.ts';
import { PageTop, Warning } from '../guide/Guidance.tsx';
import { useText } from '../page.ts';
import { Button } from '../ui/controls/Button.tsx';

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
export function Whereabouts({ name, at, of }: { name: string; at: number; of: number }): JSX.Element {
  return (
    <p>
      {name} <span class="muted small">{useText(LEARN_TEXT).countOf(at, of)}</span>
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

export function Astray({ walkthrough }: { walkthrough: Walkthrough }): JSX.Element | null {
  const text = useText(LEARN_TEXT);
  if (!walkthrough.progress.value.astray) return null;
  return <Warning words={text.wrongMove} mend={text.goBack} onMend={() => walkthrough.back()} />;
}

export function WatchButton({ walkthrough, big }: { walkthrough: Walkthrough; big?: boolean }): JSX.Element {
  const text = useText(LEARN_TEXT);
  const playing = walkthrough.autoplay.playing.value;
  return (
    <Button
      big={big}
      kind={big ? 'primary' : undefined}
      icon={playing ? Pause : Play}
      onClick={() => walkthrough.togglePlay()}
    >
      {playing ? text.pause : text.play}
    </Button>
  );
}
