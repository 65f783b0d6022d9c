// One journey through each screen. Each runs in every engine.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { PNG } from 'pngjs';
import { photosOf } from '../support/film.js';
import { decodeGif, playEnds, seenAfter } from '../support/films.js';
import { oracleFacelets } from '../support/oracle.js';
import { REVIEW } from '../support/pages.js';
import { pictureOf, project, stickerPoint } from '../support/picture.js';
import { shopCube } from '../support/scans.js';
import { until } from './until.js';
import { STAGE } from './visitor.js';

const SCRAMBLE = "D2 L2 R2 B' U2 B R2 U2 F2 R' F' D' L R' U' L2 D2 R";
const CLASSIC = 'BGORWY';
const SOLUTION = '[data-testid=solution]';
const LESSON = '[data-testid=lesson]';
const TIMER = '[data-testid=timer]';
const PLAYER = 'cubist-player';

const movesOf = async (visitor, selector) => (await visitor.find(selector)).attributes['data-moves'];
const facesIn = (images) => images.map((image) => pictureOf(image).faces('UFR'));

async function dragUp(visitor) {
  const box = await visitor.find(STAGE);
  const points = [2, 1, 0].map((row) => project(stickerPoint('F', row, 2), box));
  await visitor.driver.stroke(points.map(({ x, y }) => ({ x: box.x + x, y: box.y + y })));
}

async function play(visitor) {
  await visitor.open('screen=play');
  await visitor.type('#moves', [..."F U'", 'Enter']);
  await visitor.poses("F U'");
  await visitor.keys('Escape', 'l', '2');
  await visitor.poses("F U' L2");
  await visitor.draws(STAGE, "F U' L2", CLASSIC);
  await dragUp(visitor);
  await visitor.poses("F U' L2 R");
  await visitor.photograph('play');
  await visitor.keys('r', "'", 'l', '2', 'u', 'f', "'");
  await visitor.reads('[role=status]', /Congratulations/);
}

async function solve(visitor) {
  const paths = (await photosOf(shopCube(SCRAMBLE))).map((photo, at) => {
    const path = join(visitor.folder, `face-${at}.jpg`);
    writeFileSync(path, photo);
    return path;
  });
  await visitor.open('screen=solve');
  await visitor.find('button', 'Scan it');
  await visitor.photograph('solve-entry');
  await visitor.driver.upload('[data-testid=photos]', paths);
  await visitor.press('Solve');
  await visitor.poses(SCRAMBLE);
  const moves = await movesOf(visitor, SOLUTION);
  assert.equal(oracleFacelets(`${SCRAMBLE} ${moves}`), oracleFacelets(''));
  for (let step = 0; step < 2; step++) await visitor.press('Next');
  await visitor.poses(`${SCRAMBLE} ${moves.split(' ')[0]}`);
  await visitor.photograph('solve');
}

async function learn(visitor) {
  await visitor.open('screen=learn');
  await visitor.reads('main', /Top cross/);
  await visitor.photograph('learn-map');
  await visitor.open(`screen=learn&method=beginner&setup=${encodeURIComponent(SCRAMBLE)}`);
  await visitor.has(LESSON, 'data-stage', 'cross');
  await visitor.photograph('learn');
  await until(async () => {
    await visitor.press('Next');
    assert.equal((await visitor.find(LESSON)).attributes['data-stage'], 'corners');
  });
}

async function timeSolve(visitor) {
  await visitor.open('screen=practice&mode=real');
  await visitor.reads('[data-testid=real-scramble]', /(\w['2]? ){15}/);
  await visitor.driver.keys([['down', ' ']]);
  await visitor.has(TIMER, 'data-state', 'ready');
  await visitor.driver.keys([['up', ' ']]);
  // A press in the first moment would be taken for a bounce.
  await visitor.reads(TIMER, /^(0\.[3-9]|[1-9]\d*\.\d)$/);
  await visitor.keys('r');
  await visitor.reads('.prompt', /Saved/);
  await visitor.open('screen=practice&mode=real');
  await visitor.has(TIMER, 'data-solves', '1');
  await visitor.photograph('timer');
}

async function importSolves(visitor) {
  await visitor.open('screen=practice');
  await visitor.press('History');
  await visitor.find('.history');
  await visitor.driver.upload('input[type=file]', [resolve('test/cases/timers/cstimer.txt')]);
  await visitor.press('Add to my history');
  await visitor.reads('[role=status]', /13 solves added/);
  await visitor.photograph('history');
}

async function write(visitor) {
  await visitor.open('screen=studio');
  await visitor.type('[data-field=alg] textarea', 'R U D U');
  await visitor.poses('R U D U');
  await visitor.keys('Home', 'ArrowRight');
  await visitor.poses('R');
  await visitor.reads('mark[data-kind=current]', /^R$/);
  await visitor.press('Find');
  await visitor.press('Prove the fewest face turns');
  await visitor.reads('main', /The shortest that does the same has 3 HTM/);
  await visitor.photograph('studio');
}

async function openPublish(visitor) {
  await visitor.open('screen=studio&title=My+R&setup=F&alg=R');
  await visitor.press('Publish');
}

async function publishPictures(visitor) {
  await openPublish(visitor);
  await visitor.press('PNG');
  const png = await visitor.download();
  const { width, data } = PNG.sync.read(png.bytes);
  assert.deepEqual([png.name, width, data.some((byte) => byte > 0)], ['my-r.png', 1024, true]);
  await visitor.press('GIF');
  const { images } = await decodeGif((await visitor.download()).bytes);
  assert.deepEqual(facesIn(images), [seenAfter('F'), seenAfter('F R')]);
  await visitor.photograph('publish');
}

async function publishVideo(visitor, note) {
  await openPublish(visitor);
  await visitor.press('Video');
  const outcome = () => window.watched.files[0]?.name ?? document.querySelector('main .error').textContent;
  const said = await until(() => visitor.driver.evaluate(outcome), 120_000);
  note(said);
  if (!said.startsWith('my-r.')) return assert.match(said, /cannot encode video. A GIF will work/);
  const { name, bytes } = await visitor.download();
  writeFileSync(join(visitor.folder, name), bytes);
  const { pngs } = await visitor.driver.evaluate(playEnds, bytes.toString('base64'));
  const images = pngs.map((png) => PNG.sync.read(Buffer.from(png, 'base64')));
  assert.deepEqual(facesIn(images), [seenAfter('F'), seenAfter('F R')]);
}

async function review(visitor) {
  await visitor.open(REVIEW);
  await visitor.reads('main', /CFOP/);
  await visitor.press('OLL');
  await visitor.press('In one algorithm');
  await until(async () => assert.match((await visitor.find(STAGE)).attributes['data-facelets'], /^U{9}/));
  await visitor.photograph('review');
}

async function findSolutions(visitor) {
  await visitor.open(`screen=studio&alg=${encodeURIComponent("M2 U M U2 M' U M2 U U'")}`);
  await visitor.press('Find');
  await visitor.press('Find solutions');
  await visitor.reads('[data-testid=find]', /nothing is shorter than 7 moves/);
  await visitor.photograph('find');
}

async function trainAndRecognise(visitor) {
  await visitor.open('screen=learn&page=');
  await visitor.press('Step trainer');
  await visitor.press('Show the best');
  await visitor.reads('main', /Shortest · 4 moves/);
  await visitor.photograph('trainer');
  await visitor.open('screen=learn&page=library');
  await visitor.press('ZBLL');
  await visitor.reads('main', /472 algorithms/);
  await visitor.photograph('library');
  await visitor.open('screen=practice&page=recognise');
  await visitor.click('.recognition-options button');
  await visitor.reads('main h2', /Right:|No, it is/);
  await visitor.photograph('recognition');
}

async function playBare(visitor) {
  await visitor.open('screen=play&alg=F');
  await visitor.press('Only the cube');
  await visitor.find('.bare-view');
  await visitor.keys('r');
  await visitor.draws(STAGE, 'F R', CLASSIC);
  await visitor.press('Show the controls');
  await visitor.find('nav');
  await until(async () => assert.ok(await visitor.driver.evaluate(() => !document.fullscreenElement)));
}

async function embed(visitor) {
  await visitor.open('screen=solve');
  await visitor.driver.evaluate(() => {
    document.body.innerHTML = '<cubist-player setup="F" alg="R U" at="0"></cubist-player>';
    document.head.append(
      Object.assign(document.createElement('script'), { type: 'module', src: 'player.js' }),
    );
  });
  await visitor.draws(`${PLAYER} / canvas`, 'F');
  await visitor.click(`${PLAYER} / button`, 'Play');
  await visitor.has(PLAYER, 'data-facelets', oracleFacelets('F R U'));
  await visitor.click(`${PLAYER} / button`, 'Step back');
  await visitor.draws(`${PLAYER} / canvas`, 'F R');
  await visitor.photograph('player');
}

async function speakAndProve(visitor, note) {
  await visitor.open(`screen=solve&setup=${encodeURIComponent(SCRAMBLE)}`);
  await visitor.press('Find shorter');
  await visitor.press('Speak');
  await visitor.reads('[data-testid=proof]', /Nothing under 1[3-9]/, 180_000);
  const lacks = await visitor.driver.evaluate(() => [
    ...(window.speechSynthesis?.getVoices().length ? [] : ['voice']),
    ...(window.SharedArrayBuffer ? [] : ['sharedMemory']),
  ]);
  note(`It lacks: ${lacks.join(', ') || 'nothing'}`);
  assert.deepEqual(await visitor.admittedLacks(), lacks);
  await visitor.photograph('proof');
  await visitor.press('Stop');
}

function watchLocks() {
  const request = navigator.wakeLock.request.bind(navigator.wakeLock);
  window.locks = [];
  navigator.wakeLock.request = async () => {
    const lock = await request();
    window.locks.push(lock);
    return lock;
  };
}

/** It arrives with no click, as a link or a reload does. */
async function stayAwake(visitor) {
  const held = () => window.locks.filter((lock) => !lock.released).length;
  const holds = (count) => until(async () => assert.equal(await visitor.driver.evaluate(held), count));
  await visitor.open('screen=play');
  await visitor.driver.evaluate(watchLocks);
  await visitor.driver.evaluate(() => location.assign('#screen=practice&mode=real'));
  await visitor.find(TIMER);
  await visitor.keys('a', 'a');
  await holds(1);
  assert.deepEqual(await visitor.admittedLacks(), []);
  await visitor.click('nav a', 'Play');
  await holds(0);
}

async function doWithout(visitor) {
  await visitor.open('screen=studio&alg=R', 'ko');
  await visitor.driver.evaluate(() => delete Navigator.prototype.wakeLock && delete window.VideoEncoder);
  await visitor.press('내보내기');
  await visitor.press('동영상');
  await visitor.reads('main .error', /GIF/);
  await visitor.click('nav a', '연습');
  await visitor.reads('[data-lacking=wakeLock]', /화면을 계속 켜 둘 수 없습니다/);
  await visitor.photograph('no-wake-lock');
}

export const JOURNEYS = {
  'Play: moves are typed, keyed and dragged': play,
  'Play: the bare view is entered and left': playBare,
  'Solve: six photos become a solution': solve,
  'Learn: a lesson is followed through its first stage': learn,
  'Learn: a step is trained, ZBLL is listed, and a case is named': trainAndRecognise,
  'Practice: a solve is reviewed, and a better way is played': review,
  'Practice: a solve is timed and kept': timeSolve,
  'Practice: another timer’s file is imported': importSolves,
  'Studio: the cube follows the caret, and a shorter algorithm is found': write,
  'Studio: Find lists the solutions in two layers': findSolutions,
  'Studio: a PNG and a GIF are made': publishPictures,
  'Studio: a video is made, or the page says that it cannot be': publishVideo,
  'The player draws, plays and steps': embed,
  'Speech and a long proof work, or the page says what is lacking': speakAndProve,
  'The timer keeps the screen on, and lets go': stayAwake,
  'With no encoder and no wake lock, the page says so in Korean': doWithout,
};
