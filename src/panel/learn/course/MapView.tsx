import { BookOpen, Camera, Check, Combine, GraduationCap, Plus, Shuffle } from 'lucide-preact';
import type { JSX } from 'preact';
import { LEARNT } from '../../../learn/course/record.ts';
import { type UnitId, unitsOf } from '../../../learn/course/units.ts';
import { COURSE_TEXT } from '../../../text/en/course.ts';
import { COLOUR_NAMES } from '../../../text/en/cube.ts';
import { LEARN_TEXT } from '../../../text/en/learn.ts';
import { SmartCubeTile } from '../../entry/SmartCubeTile.tsx';
import { useApp, useText } from '../../page.ts';
import { Disclosure } from '../../ui/controls/Disclosure.tsx';
import { Select } from '../../ui/controls/Field.tsx';
import { GamePicture } from '../../ui/Picture.tsx';
import { Segments } from '../../ui/controls/Segments.tsx';
import { Tile } from '../../ui/controls/Tile.tsx';
import type { LearnProps } from '../parts.tsx';
import { TwoLooks } from '../tutor/LessonView.tsx';
import './MapView.css';
import { UnitPicture } from './UnitPicture.tsx';
import { DailyTile, RecognitionTile } from '../../memory/Entries.tsx';

export function MapView({ screen }: LearnProps): JSX.Element {
  const text = useText(LEARN_TEXT);
  const { course } = screen;
  return (
    <div class="reading">
      <div class="map-top">
        <h2 class="title">{text.title}</h2>
        <Segments
          label={text.method}
          value={screen.method.value}
          options={text.methods}
          onChange={(method) => screen.chooseMethod(method)}
        />
      </div>
      <Ways screen={screen} />
      <ol class="stage-cards" aria-label={text.stages} data-method={screen.method.value}>
        {unitsOf(screen.method.value).map((unit, at) => (
          <UnitCard key={unit} screen={screen} unit={unit} number={at + 1} />
        ))}
      </ol>
      <h3>{text.tools}</h3>
      <Tools screen={screen} />
      <Disclosure title={text.options}>
        <Select
          label={text.firstColour}
          value={course.firstColour.value}
          options={useText(COLOUR_NAMES)}
          onChange={(colour) => course.setFirstColour(colour)}
        />
        <p class="small muted">{text.firstColourNote}</p>
        <TwoLooks course={course} />
      </Disclosure>
    </div>
  );
}

function Ways({ screen }: LearnProps): JSX.Element {
  const text = useText(LEARN_TEXT);
  const { units } = useText(COURSE_TEXT);
  const next = screen.nextUnit.value;
  const isSmart = useApp().smartCube.isConnected.value;
  const hasBegun = Object.keys(screen.course.record.levels).length > 0;
  return (
    <div class="tiles" data-slim>
      <SmartCubeTile entry={screen.entry} />
      {next && (
        <Tile
          words={[hasBegun ? text.goOn : text.begin, units[next][0]]}
          primary={!isSmart}
          onClick={() => screen.goOnWith(next)}
        >
          <GraduationCap />
        </Tile>
      )}
      {screen.tutor.isUnderWay.value && (
        <Tile words={text.ways.resume} onClick={() => screen.show('lesson')}>
          <GamePicture game={screen.tutor.game} />
        </Tile>
      )}
      {screen.schedule.hasBegun.value && <DailyTile schedule={screen.schedule} />}
      <Tile words={text.ways.mine} primary={!next && !isSmart} onClick={() => screen.show('entry')}>
        <Camera />
      </Tile>
      <Tile words={text.ways.scramble} onClick={() => screen.startScrambled()}>
        <Shuffle />
      </Tile>
    </div>
  );
}

function Tools({ screen }: LearnProps): JSX.Element {
  const { ways } = useText(LEARN_TEXT);
  return (
    <div class="tiles" data-slim>
      {!screen.schedule.hasBegun.value && <DailyTile schedule={screen.schedule} />}
      <RecognitionTile />
      <Tile words={ways.library} onClick={() => screen.show('library')}>
        <BookOpen />
      </Tile>
      <Tile words={ways.step} onClick={() => screen.openTrainer()}>
        <Plus />
      </Tile>
      <Tile words={ways.pair} onClick={() => screen.openTrainer('pair')}>
        <Combine />
      </Tile>
    </div>
  );
}

function UnitCard({ screen, unit, number }: LearnProps & { unit: UnitId; number: number }): JSX.Element {
  const text = useText(LEARN_TEXT);
  const [name, teaches] = useText(COURSE_TEXT).units[unit];
  const level = screen.course.levelOf(unit);
  return (
    <li>
      <button
        type="button"
        aria-current={unit === screen.nextUnit.value ? 'step' : undefined}
        onClick={() => screen.openUnit(unit)}
      >
        <i class="small" aria-hidden="true" data-learnt={level === LEARNT}>
          {level === LEARNT ? <Check size={16} strokeWidth={3} /> : number}
        </i>
        <UnitPicture unit={unit} scheme={screen.course.scheme.value} />
        <b>{name}</b> <span class="small muted">{teaches}</span>{' '}
        <span class="unit-progress" title={text.levels[level ?? -1] ?? text.notStarted}>
          {text.levels.map((words, at) => (
            <span key={words} data-reached={at <= (level ?? -1)} />
          ))}
          <span class="spoken">{text.levels[level ?? -1] ?? text.notStarted}</span>
        </span>
      </button>
    </li>
  );
}
