import type { ComponentType, JSX } from 'preact';
import type { LearnPage, LearnScreen } from '../../app/learn/learn.ts';
import { newTimeline } from '../../timeline/timeline.ts';
import { LEARN_TEXT } from '../../text/en/learn.ts';
import { SOLVE_TEXT } from '../../text/en/solve.ts';
import { EntryView } from '../entry/EntryView.tsx';
import { PhotoInput } from '../entry/scan/PhotosView.tsx';
import { useApp, useText } from '../page.ts';
import { GamePicture } from '../ui/Picture.tsx';
import { Tile } from '../ui/controls/Tile.tsx';
import { MapView } from './course/MapView.tsx';
import { NotationView } from './course/NotationView.tsx';
import { PiecesView } from './course/PiecesView.tsx';
import { SlidesView } from './course/SlidesView.tsx';
import { CaseView } from './library/CaseView.tsx';
import { LibraryView } from './library/LibraryView.tsx';
import { type LearnProps, ToMap } from './parts.tsx';
import { ExerciseView } from './tutor/ExerciseView.tsx';
import { LessonView } from './tutor/LessonView.tsx';
import { SetEditorView } from './library/SetEditorView.tsx';

const PAGES: Record<LearnPage, ComponentType<LearnProps>> = {
  map: MapView,
  pieces: PiecesView,
  notation: NotationView,
  slides: SlidesView,
  exercise: ExerciseView,
  entry: MyCube,
  lesson: LessonView,
  library: LibraryView,
  case: CaseView,
  set: SetEditorView,
};

export function LearnView({ screen }: { screen: LearnScreen }): JSX.Element {
  const Page = PAGES[screen.view.value];
  return <Page screen={screen} />;
}

function MyCube({ screen }: LearnProps): JSX.Element {
  const { ways } = useText(SOLVE_TEXT);
  const inSolve = useApp().navigation.screens.solve.part.value?.follower;
  const heading = (
    <>
      <ToMap screen={screen} />
      <h2 class="title">{useText(LEARN_TEXT).ways.mine[0]}</h2>
    </>
  );
  return (
    <>
      <EntryView entry={screen.entry} heading={heading}>
        {inSolve?.isUnderWay.value && (
          <Tile
            words={ways.solve}
            onClick={() => screen.receive({ timeline: newTimeline(inSolve.handStart()) })}
          >
            <GamePicture game={inSolve.game} />
          </Tile>
        )}
      </EntryView>
      <PhotoInput entry={screen.entry} />
    </>
  );
}
