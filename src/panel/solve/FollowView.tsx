import type { JSX } from 'preact';
import type { Place } from '../../app/follow/plan.ts';
import type { SolutionFollower } from '../../app/solve/solution-follower.ts';
import type { SolveScreen } from '../../app/solve/solve.ts';
import { halfTurns } from '../../cube/metrics.ts';
import { format } from '../../notation/format.ts';
import { SHELL_TEXT } from '../../text/en/shell.ts';
import { FOLLOW_TEXT, SOLVE_TEXT } from '../../text/en/solve.ts';
import { CubeLayout } from '../cube/CubeLayout.tsx';
import {
  InstructionCard,
  MoveRow,
  NoPlan,
  PageTop,
  StepButtons,
  UnplannedTurns,
  Waiting,
  WrongTurn,
} from '../follow/Guidance.tsx';
import { withMovesToCome } from '../../timeline/timeline.ts';
import { PaceChoice, PacingButtons } from '../follow/Pacing.tsx';
import { Proving } from '../follow/Proving.tsx';
import { OpenInStudio } from '../cube/OpenInStudio.tsx';
import { MovesDrawer } from '../cube/MovesDrawer.tsx';
import { useApp, useText } from '../page.ts';
import { Button } from '../ui/controls/Button.tsx';
import { Disclosure } from '../ui/controls/Disclosure.tsx';
import { Select } from '../ui/controls/Field.tsx';
import { LooksDifferent } from '../follow/SlipSheet.tsx';

export function FollowView({ screen }: { screen: SolveScreen }): JSX.Element {
  const { follower } = screen;
  const text = useText(SOLVE_TEXT);
  const place = follower.guide.place.value ?? follower.guide.slip.value?.place;
  const instruction = follower.instruction.value;
  const pageTop = (
    <PageTop back={text.anotherCube} onBack={() => screen.openPage('')}>
      {place && <Progress place={place} isHold={follower.pause.value !== undefined} />}
    </PageTop>
  );
  return (
    <CubeLayout
      pageTop={pageTop}
      tools
      actions={<StepButtons follower={follower} />}
      more={<More screen={screen} />}
    >
      <UnplannedTurns follower={follower} />
      {place ? (
        <div class="stack" data-testid="solution" data-moves={format(follower.movesLeft.value)}>
          <progress
            class="bar"
            aria-hidden="true"
            max={place.plan.route.moves.length || 1}
            value={place.next ? place.done : place.done || 1}
          />
          {instruction && <InstructionCard instruction={instruction} />}
          <WrongTurn follower={follower} />
        </div>
      ) : (
        <NoPlan follower={follower} />
      )}
    </CubeLayout>
  );
}

function Progress({ place, isHold }: { place: Place; isHold: boolean }): JSX.Element {
  const text = useText(FOLLOW_TEXT);
  const { length } = place.plan.route.moves;
  return <p>{isHold || !place.next ? text.length(length) : text.progress(place.done + 1, length)}</p>;
}

function More({ screen }: { screen: SolveScreen }): JSX.Element {
  const { navigation } = useApp();
  const { follower } = screen;
  const text = useText(SOLVE_TEXT);
  const place = follower.guide.place.value;
  // A running proof comes first, where a phone shows it.
  const isProving = follower.search.proof.value !== undefined;
  return (
    <>
      {isProving && <Shorter follower={follower} />}
      <div class="buttons">
        {place && !place.next ? (
          <Button onClick={() => navigation.go('learn')}>{text.learnIt}</Button>
        ) : (
          <PacingButtons pacing={follower.pacing} />
        )}
        <LooksDifferent follower={follower} onEnterAgain={() => screen.openPage('')} />
      </div>
      <Extras follower={follower} />
    </>
  );
}

function Extras({ follower }: { follower: SolutionFollower }): JSX.Element {
  const app = useApp();
  const text = useText(SOLVE_TEXT);
  const { takeTo } = useText(SHELL_TEXT);
  const place = follower.guide.place.value;
  return (
    <div class="stack">
      {place && place.plan.route.moves.length > 0 && (
        <MoveRow moves={place.plan.route.moves} done={follower.pause.value ? -1 : place.done} />
      )}
      {!follower.search.proof.value && <Shorter follower={follower} />}
      {place && (
        <OpenInStudio
          handover={() => ({
            timeline: withMovesToCome(follower.game.inOwnColours(), follower.movesLeft.value),
          })}
        />
      )}
      <div>
        <Disclosure title={text.options}>
          <Select
            label={text.method}
            value={follower.method.value}
            options={text.methods}
            onChange={(method) => follower.chooseMethod(method)}
          />
          <MethodFailure follower={follower} />
          <PaceChoice />
          <Button onClick={() => app.handOver('learn')}>{takeTo.learn}</Button>
        </Disclosure>
        <MovesDrawer game={follower.game} />
      </div>
    </div>
  );
}

/** The solution that was there stays. */
function MethodFailure({ follower }: { follower: SolutionFollower }): JSX.Element | null {
  const isFailed = follower.hasMethodFailed.value;
  return isFailed ? (
    <Waiting search={follower.search} onRetry={() => follower.chooseMethod(follower.method.value)} />
  ) : null;
}

function Shorter({ follower }: { follower: SolutionFollower }): JSX.Element | null {
  const text = useText(SOLVE_TEXT);
  const state = follower.proofState.value;
  if (!state) return null;
  const notes = {
    shortest: text.shortest,
    'shortest-after-move': text.shortestAfter,
    searching: follower.pause.value ? undefined : text.fromHere,
    unproved: text.unproved,
    'not-asked': undefined,
  };
  return (
    <>
      {notes[state] && <p class="small muted">{notes[state]}</p>}
      {state !== 'shortest' && state !== 'shortest-after-move' && (
        <Proving
          search={follower.search}
          length={halfTurns(follower.openMoves.value)}
          onSearch={() => follower.findShorter()}
        />
      )}
    </>
  );
}
