import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { PracticeScreen } from '../../app/practice/practice.ts';
import { RealDrillView, ScreenDrillView } from './drill/DrillView.tsx';
import { HistoryView } from './history/HistoryView.tsx';
import { RetryView } from './review/RetryView.tsx';
import { ReviewView } from './review/ReviewView.tsx';
import { RealTimerView } from './timer/RealTimerView.tsx';
import { ScreenTimerView } from './timer/ScreenTimerView.tsx';
import { RecognitionView } from './drill/RecognitionView.tsx';

export function PracticeView({ screen }: { screen: PracticeScreen }): JSX.Element {
  const { view } = screen.choices.value;
  const DrillView = screen.drill.isReal.value ? RealDrillView : ScreenDrillView;
  const views = {
    timer: screen.timer.isReal.value ? RealTimerView : ScreenTimerView,
    history: HistoryView,
    drills: screen.isRecognising.value ? RecognitionView : DrillView,
    review: ReviewView,
    retry: RetryView,
  };
  const View = views[screen.reviews.shown.value ?? view];
  // The choice of a real cube or the screen's is at the foot of a phone's page, and changes no address.
  useLayoutEffect(() => document.querySelector('main')?.scrollTo(0, 0), [View]);
  return <View practice={screen} />;
}
