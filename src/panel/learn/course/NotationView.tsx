import type { JSX } from 'preact';
import { COURSE_TEXT } from '../../../text/en/course.ts';
import { LEARN_TEXT } from '../../../text/en/learn.ts';
import { CubeLayout } from '../../cube/CubeLayout.tsx';
import { MovesDrawer } from '../../cube/MovesDrawer.tsx';
import { InstructionCard } from '../../follow/Guidance.tsx';
import { useApp, useText } from '../../page.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { WrongMove, type LearnProps, NextUnit, ToMap, NameAndCount } from '../parts.tsx';
import './SlidesView.css';
import { quarterTurnKey } from '../../../app/input/key-names.ts';
import type { Move } from '../../../cube/move.ts';
import { format } from '../../../notation/format.ts';

export function NotationView({ screen }: LearnProps): JSX.Element {
  const { notation } = screen.basics;
  const text = useText(LEARN_TEXT).notation;
  const [name] = useText(COURSE_TEXT).units.notation;
  const { input } = useApp();
  const [done, next] = [notation.done.value, notation.canGoOn.value];
  const instruction = notation.instruction.value;
  const makeIt = (
    <Button big unavailable={!instruction} onClick={() => input.send({ type: 'next' })}>
      {text.makeIt}
    </Button>
  );
  const more = (
    <>
      <p class="small muted">{text.intro}</p>
      <MovesDrawer game={notation.game} />
    </>
  );
  const pageTop = (
    <ToMap screen={screen}>
      {next && <NameAndCount name={name} at={done + 1} of={notation.script.value.moves.length} />}
    </ToMap>
  );
  return (
    <CubeLayout
      pageTop={pageTop}
      tools
      actions={next ? makeIt : <NextUnit screen={screen} after="notation" />}
      more={more}
    >
      <WrongMove demo={notation} />
      {instruction && <InstructionCard brief instruction={instruction} />}
      {instruction?.move && <HowToMake move={instruction.move} />}
      {!next && <h2 class="title">{text.done}</h2>}
    </CubeLayout>
  );
}

function HowToMake({ move }: { move: Move }): JSX.Element {
  const text = useText(LEARN_TEXT).notation;
  const quarter = format([{ ...move, turns: Math.sign(move.turns) }]);
  const key = quarterTurnKey(quarter, useApp().preferences.settings.value);
  return (
    <p>
      {text.make} {key && <span class="or-key">{text.orKey(key, Math.abs(move.turns) === 2)}</span>}
    </p>
  );
}
