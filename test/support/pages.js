// Every page of the app, and how to reach it in either language.
import { SETUP } from './app.js';

const click = (app, selector, index = 0) => app.page.locator(selector).nth(index).click();
/** Closing a sheet goes back in the history, which would undo an address opened too soon. */
const closeSheet = (app) =>
  app.keys('Escape').then(() => app.page.waitForFunction(() => !history.state?.hasSheet));
const WRONG_STICKER = 'UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBR';

const SOLUTION =
  "D R' F D2 L B' U L U' L' U R' U' R U' R' U R U' L' U2 L U' L' U L U F' U2 F U R U' R' F R U R' U' F' U R U R' U R U2 R'";
export const REVIEW = `screen=practice&page=review&setup=${encodeURIComponent(`(${SOLUTION})'`)}&alg=${encodeURIComponent(SOLUTION)}`;

/** In order: each begins where the one before has left the app. */
export const PAGES = {
  'first visit': (app) => app.open(),
  play: async (app) => {
    await app.open(`#${SETUP}&alg=R_U_//_cross&at=1`);
    await app.type('R K');
  },
  more: (app) =>
    click(app, '.cube-buttons > :last-child').then(() => app.page.locator('.face-pad').waitFor()),
  bare: (app) => app.open('#screen=play&page=bare').then(() => app.page.locator('.bare-view').waitFor()),
  settings: (app) =>
    app
      .keys('Escape')
      .then(() => click(app, 'header > button', -1))
      .then(() => app.dialog.waitFor()),
  keys: (app) => app.keys('Escape', 'Escape', '?').then(() => app.dialog.waitFor()),
  solve: (app) => app.keys('Escape').then(() => app.open('#screen=solve')),
  photos: (app) => click(app, '.tile', 1),
  painter: (app) =>
    click(app, '.page-top > button')
      .then(() => click(app, '.tile', -3))
      .then(() => app.keys('w', 'y')),
  text: (app) => click(app, '.page-top > button').then(() => click(app, '.tile', -2)),
  repairs: (app) => app.page.fill('textarea', WRONG_STICKER).then(() => click(app, '.cube-text > .button')),
  follow: async (app) => {
    await app.open(`#screen=solve&${SETUP}`);
    await app.page.getByTestId('solution').waitFor();
    await app.keys('Space', 'Space');
    await click(app, '.disclosure > button');
  },
  slip: (app) => click(app, '.panel-side > .buttons > button', -1).then(() => app.dialog.waitFor()),
  map: (app) =>
    closeSheet(app)
      .then(() => app.open('#screen=learn'))
      .then(() => app.page.locator('.stage-cards').waitFor()),
  slide: (app) =>
    click(app, '.stage-cards button', 4)
      .then(() => app.keys('Space'))
      .then(() => click(app, '.main-actions > *', -1)),
  exercise: (app) =>
    click(app, '.panel-side > .stack > .buttons > button').then(() =>
      app.page.getByTestId('lesson').waitFor(),
    ),
  library: async (app) => {
    await click(app, '.page-top > button');
    await click(app, '.tile', -3);
  },
  algorithm: (app) => click(app, '.case-row', 2),
  zbll: async (app) => {
    await app.page.goBack();
    await app.page.getByRole('button', { name: 'ZBLL', exact: true }).click();
  },
  'own set': async (app) => {
    await click(app, '.page-top > button', 1);
    await app.page.fill('textarea', "Sune\tR U R' U R U2 R'\nbroken\tR U Я U R");
    await app.alert.waitFor();
  },
  trainer: async (app) => {
    await app.page.evaluate(() => history.go(-2));
    await app.page.locator('.stage-cards').waitFor();
    await click(app, '.tile', -2);
    await click(app, '.main-actions > :last-child');
  },
  lesson: async (app) => {
    await app.open('#screen=learn&setup=R_U_R-_U_R_U2_R-');
    await app.page.getByTestId('lesson').waitFor();
    await app.keys('Space', 'l');
  },
  studio: (app) =>
    app
      .open('#screen=studio&title=Sune&alg=(R_U)_R-_U_R_U2_R-_K_//_niss')
      .then(() => app.page.getByTestId('analysis').waitFor()),
  find: (app) => click(app, '.panel-side > .segments button', 1),
  publish: (app) => click(app, '.panel-side > .segments button', 2),
  patterns: (app) => click(app, '.panel-side > .segments button', 3),
  earlier: async (app) => {
    await click(app, '.studio-patterns button');
    await click(app, 'header > button', -4);
    await app.dialog.waitFor();
  },
  review: (app) =>
    closeSheet(app)
      .then(() => app.open(`#${REVIEW}`))
      .then(() => click(app, 'main ol button', 5)),
  timer: (app) =>
    app
      .open('#screen=practice&mode=real')
      .then(() => app.page.locator('.timer-scramble p:not(:empty)').waitFor()),
  'timer on screen': (app) => app.open('#screen=practice&mode=screen'),
  drills: (app) => click(app, '.segments button', 2),
  'real drills': (app) =>
    click(app, '.panel-side > .segments button').then(() =>
      app.page.locator('.timer-scramble p:not(:empty)').waitFor(),
    ),
  import: async (app) => {
    await click(app, '.segments button', 1);
    await app.page.setInputFiles('input[type=file]', 'test/cases/timers/cstimer.txt');
    await app.page.locator('.import-row').waitFor();
  },
  history: async (app) => {
    await click(app, '.import-actions button', -1);
    await click(app, 'summary');
  },
  today: (app) =>
    app.open('#screen=practice&page=today').then(() => app.page.getByTestId('answer').waitFor()),
  recognition: (app) =>
    app.open('#screen=practice&page=recognise').then(() => app.page.locator('.recognition').waitFor()),
};
