import type { JSX } from 'preact';
import type { PracticeScreen } from '../../app/practice/practice.ts';
import { RealDrillView, ScreenDrillView } from './drill/DrillView.tsx';
import { HistoryView } from './history/HistoryView.tsx';
import { RetryView } from './review/RetryView.tsx';
import { ReviewView } from './review/ReviewView.tsx';
import { RealTimerView } from './timer/RealTimerView.tsx';
import { ScreenTimerView } from './timer/ScreenTimerView.tsx';

export function PracticeView({ screen }: { screen: PracticeScreen }): JSX.Element {
  const { view, mode, drillMode } = screen.choices.value;
  const views = {
    timer: mode === 'real' ? RealTimerView : ScreenTimerView,
    history: HistoryView,
    drills: drillMode === 'real' ? RealDrillView : ScreenDrillView,
    review: ReviewView,
    retry: RetryView,
  };
  const View = views[screen.reviews.shown.value ?? view];
  return <View practice={screen} />;
}
