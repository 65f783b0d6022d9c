import { createRequire } from 'node:module';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { apply, facelets, SOLVED } from '../../src/cube/cube.ts';
import { readFacelets } from '../../src/cube/legality.ts';
import { direction, faceOfMove } from '../../src/cube/move.ts';
import { brandOf, BRANDS, macFromAdvertisement, macsFromName } from '../../src/smart-cube/brands.ts';
import { readMac } from '../../src/smart-cube/mac.ts';
import { CubeSession } from '../../src/smart-cube/session.ts';
import { oracleFacelets } from '../support/oracle.js';
import { SimulatedCube } from '../support/simulated-cube.js';
import { MODELS } from '../support/smart-cube-packets.js';

// Node cannot load its ES module build.
const require = createRequire(import.meta.url);
const { connectGanCube } = require('gan-web-bluetooth');

const ALL = Object.keys(MODELS);
const WITH_MAC = ALL.filter((model) => model !== 'gocube');
const QUARTERS = [...'URFDLB'].flatMap((face) => [face, `${face}'`]);
const MOVES = "R U F' L D' B R' D F L' U' B' R F D L U B' D' F'".split(' ');
const SCRAMBLE = "D2 F' L U2 B R'";
const LATENCY = 10;

const wait = (ms) => vi.advanceTimersByTime(ms);
const now = () => performance.now();
const later = (callback, ms) => {
  const timer = setTimeout(() => callback(), ms);
  return () => clearTimeout(timer);
};

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** A session with a simulated cube. `seen` is what a listener knows. */
function connect(model, { mac = MODELS[model].mac, offset, cube, ...options } = {}) {
  cube ??= new SimulatedCube(model, { scramble: SCRAMBLE, ...options });
  const { name, service } = cube.model;
  const seen = { turns: [], moves: [], jumps: [] };
  /** @type {import('../../src/smart-cube/session.ts').SessionListener} */
  const listener = {
    ready: (state) => (seen.cube = state),
    turned(turn) {
      seen.turns.push(turn);
      seen.moves.push(faceOfMove(turn.move) + (turn.move.turns * direction(turn.move) < 0 ? "'" : ''));
      seen.cube = apply(seen.cube, [turn.move]);
    },
    jumped(state, at) {
      seen.cube = state;
      seen.jumps.push(at);
    },
    battery: (percent) => (seen.battery = percent),
    gyro: (quaternion) => (seen.gyro = quaternion),
  };
  const protocol = brandOf(name).protocols.find((each) => each.service === service);
  const write = (packet) => cube.write(packet);
  const session = new CubeSession({ name, mac, offset, protocol, write, time: { now, later }, listener });
  const deliver = (packet, ms = LATENCY) => later(() => session.receive(packet, now()), ms);
  cube.onPacket = deliver;
  session.start();
  wait(100);
  /** `delaysOf` says when each copy of a turn's packet arrives. Returns when the turns were made. */
  const play = (moves, delaysOf = () => [LATENCY]) => {
    const times = moves.map((move, at) => {
      wait(120);
      const packet = cube.turnUnheard(move);
      for (const ms of delaysOf(at)) deliver(packet, ms);
      return now();
    });
    wait(1500);
    return times;
  };
  return { cube, session, seen, play, deliver };
}

const losing =
  (...lost) =>
  (at) =>
    lost.includes(at) ? [] : [LATENCY];
const indexes = (from, count) => Array.from({ length: count }, (_, at) => from + at);

describe.each(ALL)('%s', (model) => {
  test.each(['', SCRAMBLE])('reads the cube "%s", its battery and every turn', (scramble) => {
    const { seen, play } = connect(model, { scramble });
    expect(facelets(seen.cube)).toBe(oracleFacelets(scramble));
    play([...QUARTERS, ...MOVES]);
    expect(seen).toMatchObject({ battery: 87, moves: [...QUARTERS, ...MOVES], jumps: [] });
  });

  test.each([1, 2])(
    'finds the last %i turns when their packets are lost, with about their times',
    (count) => {
      const { seen, play } = connect(model);
      const times = play(MOVES, losing(...indexes(MOVES.length - count, count)));
      expect(seen).toMatchObject({ moves: MOVES, jumps: [] });
      expect(Math.abs(seen.turns.at(-1).at - times.at(-1))).toBeLessThan(100);
    },
  );

  test('finds a lone lost turn after a long rest', () => {
    const { seen, play } = connect(model);
    wait(70_000);
    const [time] = play(['R'], losing(0));
    wait(1500);
    expect(seen.moves).toEqual(['R']);
    expect(Math.abs(seen.turns[0].at - time)).toBeLessThan(2000);
  });

  test('takes two turns that share a packet', () => {
    const { cube, seen } = connect(model);
    cube.turn('R', "L'");
    wait(200);
    expect(seen.moves).toEqual(['R', "L'"]);
  });

  test('ends on the true cube, whatever is lost, repeated or late before the last packet', () => {
    const delays = fc.oneof(
      { weight: 3, arbitrary: fc.constant([LATENCY]) },
      fc.array(fc.integer({ min: 1, max: 400 }), { maxLength: 2 }),
    );
    const turns = fc.array(fc.tuple(fc.constantFrom(...QUARTERS), delays), { maxLength: 30, size: 'max' });
    const property = fc.property(turns, (script) => {
      const { seen, play, session } = connect(model);
      const moves = [...script.map(([move]) => move), 'R'];
      play(moves, (at) => script[at]?.[1] ?? [LATENCY]);
      session.stop();
      expect(facelets(seen.cube)).toBe(oracleFacelets([SCRAMBLE, ...moves].join(' ')));
      const times = seen.turns.map(({ at }) => at);
      expect(times).toEqual(times.toSorted((a, b) => a - b));
      // GoCube does not count its turns, so a turn and its inverse may both be lost without trace.
      if (model !== 'gocube') expect(seen).toMatchObject({ moves: { length: moves.length }, jumps: [] });
    });
    fc.assert(property, { seed: 25, numRuns: 25 });
  });

  test('keeps a correction through turns, lost packets and a reconnection', () => {
    const { cube, session, seen, play } = connect(model);
    session.correct(readFacelets(oracleFacelets('F2 D')).value);
    play(['R', 'U'], losing(1));
    expect(facelets(seen.cube)).toBe(oracleFacelets('F2 D R U'));
    session.correct(SOLVED);
    session.stop();
    cube.turnUnheard('B');
    expect(facelets(connect(model, { cube, offset: session.offset }).seen.cube)).toBe(oracleFacelets('B'));
  });

  test('jumps to a cube that no turns explain', () => {
    const { cube, seen, play } = connect(model);
    cube.pattern = cube.pattern.applyAlg("R U F' L D");
    wait(3000);
    play(['B']);
    expect(seen).toMatchObject({ moves: ['B'], jumps: { length: 1 } });
    expect(facelets(seen.cube)).toBe(cube.facelets);
  });

  test('passes over packets that are cut short, and is silent once stopped', () => {
    const { cube, session, seen, play } = connect(model);
    const packet = cube.turnUnheard('R');
    for (const length of indexes(0, Math.min(packet.length, 16)))
      session.receive(packet.subarray(0, length), now());
    session.stop();
    const asked = cube.heard.length;
    play(['U']);
    expect(seen.moves).toEqual([]);
    expect(cube.heard).toHaveLength(asked);
  });
});

describe.each(WITH_MAC)('%s, which repeats itself', (model) => {
  test('reports nothing with a wrong MAC', () => {
    const { seen, play } = connect(model, { mac: '01:02:03:04:05:06' });
    play(MOVES);
    expect(seen).toEqual({ turns: [], moves: [], jumps: [] });
  });

  test.each([
    ['lost', losing(1, 4, 5, 6, 7, 12)],
    ['doubled', () => [LATENCY, LATENCY + 1]],
    ['late', (at) => [at % 3 === 0 ? 300 : LATENCY]],
  ])('gives each turn once and in order when packets are %s', (_, delaysOf) => {
    const { seen, play } = connect(model);
    play(MOVES, delaysOf);
    expect(seen).toMatchObject({ moves: MOVES, jumps: [] });
  });

  test('is not misled by a state that a turn has overtaken', () => {
    const { cube, seen, deliver, play } = connect(model);
    cube.onPacket = (packet) => deliver(packet, 250);
    for (const move of MOVES) {
      wait(600);
      deliver(cube.turnUnheard(move));
    }
    play([]);
    expect(seen).toMatchObject({ moves: MOVES, jumps: [] });
  });

  test.each([0.97, 1.02])('times turns to 10 ms through jitter, on a clock that runs at %f', (rate) => {
    const { seen, play } = connect(model, { rate });
    const times = play([...MOVES, ...MOVES, ...MOVES], (at) => [(at * 37) % 90]);
    const errors = seen.turns.map((turn, at) => Math.abs(turn.refinedAt() - times[at]));
    expect(errors).toHaveLength(60);
    expect(Math.max(...errors)).toBeLessThan(10);
  });

  test('times turns after a rest that overflows its count of milliseconds', () => {
    const { seen, play } = connect(model);
    play(MOVES);
    wait(100_000);
    const [first] = play(MOVES);
    expect(seen.turns[MOVES.length].refinedAt()).toBeCloseTo(first + LATENCY, -1);
  });
});

test.each(['gan-gen3', 'gan-gen4'])('%s fills a long gap from its history, across serial 0', (model) => {
  const { seen, play } = connect(model);
  play(MOVES, losing(...indexes(2, 14)));
  expect(seen).toMatchObject({ moves: MOVES, jumps: [] });
});

test.each([
  ['gan-gen2', 7],
  ['moyu', 5],
])('%s fills from its state two more turns than a packet repeats', (model, repeated) => {
  const { cube, seen, play } = connect(model);
  for (const move of MOVES.slice(0, repeated + 1)) cube.turnUnheard(move);
  play(MOVES.slice(repeated + 1));
  expect(seen).toMatchObject({ moves: MOVES, jumps: [] });
});

test.each(['gan-gen2', 'moyu', 'qiyi', 'gocube'])(
  '%s jumps over a long gap, at the time of the last turn',
  (model) => {
    const { cube, seen, play } = connect(model);
    for (const move of MOVES.slice(1)) cube.turnUnheard(move);
    const [time] = play(['R']);
    expect(facelets(seen.cube)).toBe(cube.facelets);
    expect(seen.jumps).toEqual([time + LATENCY]);
  },
);

test('two lost turns that cancel are a jump, since any face may have turned', () => {
  const { seen, play } = connect('moyu');
  play(['F', 'R', "R'"], losing(1, 2));
  expect(seen).toMatchObject({ moves: ['F'], jumps: { length: 1 } });
});

test("a GoCube's repeated packet is a jump, and not a turn back", () => {
  const { cube, seen, play } = connect('gocube');
  play(['R'], () => [10, 11]);
  expect(seen.jumps).toHaveLength(1);
  expect(facelets(seen.cube)).toBe(cube.facelets);
});

test('QiYi gets a reply to its hello, and to a turn that asks for one', () => {
  const { cube, play } = connect('qiyi', { scramble: 'R U' });
  const replies = (type) => cube.heard.filter((message) => message[1] === 9 && message[2] === type);
  expect(replies(2)).toHaveLength(1);
  play(["U'", "R'"]);
  expect(replies(3).map((reply) => reply.readUInt32BE(3))).toEqual([Math.round(cube.turns[0].clock * 1.6)]);
});

test.each(ALL.filter((model) => MODELS[model].tilt))("%s's tilt comes in our frame", (model) => {
  const { cube, seen } = connect(model);
  const tilt = [0.1, -0.5, 0.7, 0.5];
  cube.tilt(tilt);
  wait(LATENCY);
  expect(seen.gyro).toEqual(tilt.map((part) => expect.closeTo(part, 2)));
});

test.each(['gan-gen2', 'gan-gen3', 'gan-gen4'])('gan-web-bluetooth reads the same from %s', async (model) => {
  const { cube, seen, deliver, play } = connect(model, { serial: 3 });
  const characteristic = Object.assign(new EventTarget(), {
    startNotifications() {},
    writeValue: async (packet) => cube.write(packet),
  });
  const service = { uuid: cube.model.service, getCharacteristic: () => characteristic };
  const gatt = { connect: () => ({ getPrimaryServices: () => [service] }) };
  const device = Object.assign(new EventTarget(), { name: cube.model.name, gatt });
  vi.stubGlobal('navigator', { bluetooth: { requestDevice: () => device } });
  const oracle = await connectGanCube(async () => cube.model.mac);
  const events = [];
  oracle.events$.subscribe((event) => events.push(event));
  cube.onPacket = (packet) => {
    deliver(packet);
    characteristic.value = new DataView(Uint8Array.from(packet).buffer);
    characteristic.dispatchEvent(new Event('characteristicvaluechanged'));
  };
  await oracle.sendCubeCommand({ type: 'REQUEST_FACELETS' });
  await oracle.sendCubeCommand({ type: 'REQUEST_BATTERY' });
  for (const [at, move] of MOVES.entries()) {
    const packet = cube.turnUnheard(move);
    if (at !== 5) cube.onPacket(packet);
    await vi.advanceTimersByTimeAsync(100);
  }
  play([]);
  await vi.advanceTimersByTimeAsync(0);
  const all = (field) => events.flatMap((event) => event[field] ?? []);
  expect([all('move'), seen.moves]).toEqual([MOVES, MOVES]);
  expect(all('facelets').at(-1)).toBe(facelets(seen.cube));
  expect(all('batteryLevel')).toEqual([seen.battery]);
});

test('every protocol has a simulated cube', () => {
  const services = BRANDS.flatMap(({ protocols }) =>
    protocols.map(({ service, notify, write }) => ({ service, notify, write })),
  );
  expect(Object.values(MODELS)).toMatchObject(services);
});

describe('a MAC', () => {
  test.each(['cf:30:16:00:a3:88', ' CF-30-16-00-A3-88\n', 'cf301600a388'])('may be typed as %j', (text) => {
    expect(readMac(text)).toBe('CF:30:16:00:A3:88');
  });

  test.each(['', 'CF:30:16:00:A3', 'CF:30:16:00:A3:8G'])('is not %j', (text) => {
    expect(readMac(text)).toBeUndefined();
  });

  test("is guessed from MoYu's and QiYi's names alone", () => {
    const guessed = WITH_MAC.filter((model) => macsFromName(MODELS[model].name).includes(MODELS[model].mac));
    expect(guessed).toEqual(['moyu', 'qiyi']);
  });

  test.each([
    ['GANi3', 0x2a01, [0, 0, 0, 6, 5, 4, 3, 2, 1, 99]],
    ['WCU_MY32', 0x0100, [99, 6, 5, 4, 3, 2, 1]],
    ['QY-QYSC', 0x0504, [6, 5, 4, 3, 2, 1, 99]],
  ])("is read from %s's advertisement", (name, id, data) => {
    const advertised = new Map([[id, new DataView(Uint8Array.from(data).buffer)]]);
    expect(macFromAdvertisement(brandOf(name), advertised)).toBe('01:02:03:04:05:06');
  });
});
