import { effect, untracked } from '@preact/signals-core';
import { apply, type Cube } from '../../cube/cube.ts';
import { centreOf, FACES } from '../../cube/geometry.ts';
import { byCentres, orientations } from '../../cube/orientation.ts';
import { colours, type Scheme, SCHEMES } from '../../cube/scheme.ts';
import { CONNECTION_TEXT } from '../../text/en/connection.ts';
import type { App } from '../app.ts';
import type { SolveScreen } from '../solve/solve.ts';

const SCAN_PAGES = new Set(['camera', 'photos', 'paint', 'text']);

/** Opens Solve's scanner. The cube that is confirmed there corrects the smart cube, and any other way out does not. */
export function correctByScan(app: App): void {
  app.messages.closeSheet();
  app.navigation.go('solve');
  app.navigation.screens.solve.use((solve) => {
    solve.entry.startScan('camera');
    const before = solve.follower.game.timeline.peek();
    effect(function (this: { dispose(): void }) {
      const page = app.navigation.screen.value === solve ? solve.page.value : '';
      if (SCAN_PAGES.has(page)) return;
      if (page === 'solution' && solve.follower.game.timeline.peek() !== before)
        untracked(() => correctFrom(solve, app));
      this.dispose();
    });
  });
}

function correctFrom({ follower: { game } }: SolveScreen, { cubeLink, messages }: App): void {
  const cube = withWhiteOnTop(game.moment.value.cube, game.scheme.value);
  if (cube) cubeLink.connection.use((connection) => connection.correct(cube));
  else messages.showToast((language) => CONNECTION_TEXT[language].otherColours);
}

/** As a smart cube reports itself. There is none in colours that no shop cube has. */
function withWhiteOnTop(cube: Cube, scheme: Scheme): Cube | undefined {
  const isHome = (held: Cube): boolean =>
    FACES.every((face, at) => colours(held, scheme)[centreOf(face)] === SCHEMES.wca[at]);
  const held = orientations()
    .map(({ moves }) => apply(cube, moves))
    .find(isHome);
  return held && byCentres(held);
}
