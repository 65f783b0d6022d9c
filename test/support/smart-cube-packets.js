// The cube's side of each Bluetooth protocol. It shares no code with the drivers.
// A cube has `facelets`, `serial`, `clock`, `battery`, `mac` (its bytes, last first) and `turns`, newest first.
import { createCipheriv, createDecipheriv } from 'node:crypto';

const FACES = 'URFDLB';
const range = (length) => [...Array(length).keys()];
const bits = (value, width) => value.toString(2).padStart(width, '0');
const bytes = (text) => (text.match(/.{1,8}/g) ?? []).map((byte) => parseInt(byte.padEnd(8, '0'), 2));
const fill = (list, length) => Buffer.concat([Buffer.from(list)], length);
const littleEndian = (value) => range(4).map((at) => (value >>> (8 * at)) & 255);
const code = (order, move) => 2 * order.indexOf(move[0]) + move.length - 1;
const colour = (cube, order, face, place) => order.indexOf(cube.facelets[9 * FACES.indexOf(face) + place]);
const recent = (cube, count) => range(count).map((age) => cube.turns[age] ?? { move: 'U', gap: 0 });

function aes(create, mode, key, iv, data) {
  return create(`aes-128-${mode}`, key, iv).setAutoPadding(false).update(data);
}

function saltedCipher(length, ...secret) {
  const run = (create, starts) => (data, mac) => {
    const salt = (hex) => Buffer.from(hex, 'hex').map((byte, at) => (at < 6 ? (byte + mac[at]) % 255 : byte));
    const packet = fill(data, length);
    for (const at of new Set(starts))
      aes(create, 'cbc', ...secret.map(salt), packet.subarray(at, at + 16)).copy(packet, at);
    return packet;
  };
  return { encrypt: run(createCipheriv, [0, length - 16]), decrypt: run(createDecipheriv, [length - 16, 0]) };
}

const GAN_SECRET = ['01024228319116072005185442111253', '11033228210176272095781432120243'];
const CORNERS = {
  URF: [8, 9, 20],
  UFL: [6, 18, 38],
  ULB: [0, 36, 47],
  UBR: [2, 45, 11],
  DFR: [29, 26, 15],
  DLF: [27, 44, 24],
  DBL: [33, 53, 42],
  DRB: [35, 17, 51],
};
const EDGES = {
  UR: [5, 10],
  UF: [7, 19],
  UL: [3, 37],
  UB: [1, 46],
  DR: [32, 16],
  DF: [28, 25],
  DL: [30, 43],
  DB: [34, 52],
  FR: [23, 12],
  FL: [21, 41],
  BL: [50, 39],
  BR: [48, 14],
};

function ganPieces({ facelets }, slots, pieceWidth, twistWidth) {
  const names = Object.keys(slots);
  const seen = Object.values(slots)
    .slice(0, -1)
    .map((places) => places.map((place) => facelets[place]));
  const pieces = seen.map((faces) => names.findIndex((name) => faces.every((face) => name.includes(face))));
  const twists = seen.map((faces, at) => faces.indexOf(names[pieces[at]][0]));
  return [
    ...pieces.map((piece) => bits(piece, pieceWidth)),
    ...twists.map((twist) => bits(twist, twistWidth)),
  ].join('');
}

const ganState = (cube, spare) => ganPieces(cube, CORNERS, 3, 2) + spare + ganPieces(cube, EDGES, 4, 1);
const ganTilt = ([x, y, z, w]) =>
  [w, x, -z, y].map((part) => bits(+(part < 0), 1) + bits(Math.round(Math.abs(part) * 0x7fff), 15)).join('');
const message = (type, body) => [type, body.length, ...body];
const ganStateBody = (cube) => [cube.serial, 0, ...bytes(ganState(cube, '00'))];
const ganTurnBody = ({ move, clock, serial }) => [
  ...littleEndian(clock),
  serial,
  0,
  64 * (move.length - 1) + 2 ** 'DUBFLR'.indexOf(move[0]),
];

/** As on real cubes, it starts at an odd serial, and holds false turns where it has no true ones. */
function ganHistory(cube, serial, count, most) {
  const moves = range(Math.min(count, most)).map((back) =>
    back > (serial | 1) ? undefined : cube.turns[(cube.serial - (serial | 1) + back) & 255],
  );
  return [serial | 1, ...bytes(moves.map((turn) => bits(code('DUBFLR', turn?.move ?? 'D'), 4)).join(''))];
}

const ganGen2 = {
  name: 'GAN12ui-0B3C',
  mac: 'E4:E0:99:D4:0B:3C',
  service: '6e400001-b5a3-f393-e0a9-e50e24dc4179',
  notify: '28be4cb6-cd67-11e9-a32f-2a2ae2dbcce4',
  write: '28be4a4a-cd67-11e9-a32f-2a2ae2dbcce4',
  ...saltedCipher(20, ...GAN_SECRET),
  turn(cube) {
    const moves = recent(cube, 7).map(({ move }) => bits(code(FACES, move), 5));
    const gaps = recent(cube, 7).map(({ gap }) => bits(gap > 65535 ? 0 : gap, 16));
    return bytes([bits(2, 4), bits(cube.serial, 8), ...moves, ...gaps].join(''));
  },
  tilt: (quaternion) => bytes(bits(1, 4) + ganTilt(quaternion)),
  answer: (cube, [type]) =>
    ({ 4: bytes(bits(4, 4) + bits(cube.serial, 8) + ganState(cube, '')), 9: [0x90, cube.battery] })[type],
};

const ganGen3 = {
  name: 'GANicV2S_7A11',
  mac: 'AB:12:34:56:7A:11',
  service: '8653000a-43e6-47b7-9cb0-5fc21d4ae340',
  notify: '8653000b-43e6-47b7-9cb0-5fc21d4ae340',
  write: '8653000c-43e6-47b7-9cb0-5fc21d4ae340',
  ...saltedCipher(19, ...GAN_SECRET),
  decrypt: saltedCipher(16, ...GAN_SECRET).decrypt,
  turn: (cube) => [0x55, ...message(1, ganTurnBody(cube.turns[0]))],
  answer(cube, [start, type, serial, , count]) {
    const answer = {
      1: message(2, ganStateBody(cube)),
      3: message(6, ganHistory(cube, serial, count, 28)),
      7: message(0x10, [cube.battery]),
    }[type];
    return start === 0x68 && answer && [0x55, ...answer];
  },
};

const ganGen4 = {
  name: 'GANi4_51C2',
  mac: '0C:3D:5E:FE:51:C2',
  service: '00000010-0000-fff7-fff6-fff5fff4fff0',
  notify: '0000fff6-0000-1000-8000-00805f9b34fb',
  write: '0000fff5-0000-1000-8000-00805f9b34fb',
  ...saltedCipher(20, ...GAN_SECRET),
  turn: (cube, count) =>
    recent(cube, count)
      .toReversed()
      .flatMap((turn) => message(1, ganTurnBody(turn))),
  tilt: (quaternion) => message(0xec, [...bytes(ganTilt(quaternion)), 0, 0]),
  answer(cube, [type, length, serial, asked, count]) {
    if (length !== 4) return undefined;
    if (type === 0xd1) return message(0xd1, ganHistory(cube, serial, count, 30));
    return (
      type === 0xdd &&
      { 0xed: message(0xed, ganStateBody(cube)), 0xef: message(0xef, [0, cube.battery]) }[asked]
    );
  },
};

const moyu = {
  name: 'WCU_MY32_4D07',
  mac: 'CF:30:16:01:4D:07',
  service: '0783b03e-7735-b5a0-1760-a305d2795cb0',
  notify: '0783b03e-7735-b5a0-1760-a305d2795cb1',
  write: '0783b03e-7735-b5a0-1760-a305d2795cb2',
  ...saltedCipher(20, '15773a5c670e2d1f17672a139b675257', '11232625862a2c3b55067f317e672157'),
  turn(cube) {
    const gaps = recent(cube, 5).map(({ gap }) => bits(Math.min(gap, 65535), 16));
    const moves = recent(cube, 5).map(({ move }) => bits(code('FBUDLR', move), 5));
    return [0xa5, ...bytes([...gaps, bits(cube.serial, 8), ...moves].join(''))];
  },
  tilt: ([x, y, z, w]) => [
    0xab,
    ...[w, x, -z, y].flatMap((part) => littleEndian(Math.round(part * 2 ** 30))),
  ],
  answer(cube, [type]) {
    const stickers = [...'FBUDLR'].flatMap((face) =>
      [0, 1, 2, 3, 5, 6, 7, 8].map((place) => bits(colour(cube, 'FBUDLR', face, place), 3)),
    );
    return { 0xa3: [0xa3, ...bytes(stickers.join('')), cube.serial], 0xa4: [0xa4, cube.battery] }[type];
  },
};

const QIYI_KEY = Buffer.from('57b1f9abcd5ae8a79cb98ce7578c5108', 'hex');
const ticks = (ms) => littleEndian(Math.round(ms * 1.6)).toReversed();
const qiyiMove = (move) => "L' L R' R D' D U' U F' F B' B".split(' ').indexOf(move) + 1;

function withCrc(list) {
  let crc = 0xffff;
  for (const bit of list.flatMap((byte) => range(8).map((at) => (byte >> at) & 1)))
    crc = (crc >> 1) ^ ((crc ^ bit) & 1 ? 0xa001 : 0);
  return [...list, crc & 255, crc >> 8];
}

function qiyiMessage(cube, type, clock, rest) {
  const colours = [...cube.facelets].map((face) => 'LRDUFB'.indexOf(face));
  const stickers = range(27).map((at) => colours[2 * at] + 16 * colours[2 * at + 1]);
  return withCrc([0xfe, 36 + rest.length, type, ...ticks(clock), ...stickers, ...rest]);
}

const qiyi = {
  name: 'QY-QYSC-S-19B4   ',
  mac: 'CC:A3:00:01:19:B4',
  service: '0000fff0-0000-1000-8000-00805f9b34fb',
  notify: '0000fff6-0000-1000-8000-00805f9b34fb',
  write: '0000fff6-0000-1000-8000-00805f9b34fb',
  encrypt: (data) => aes(createCipheriv, 'ecb', QIYI_KEY, null, fill(data, 16 * Math.ceil(data.length / 16))),
  decrypt: (data) => aes(createDecipheriv, 'ecb', QIYI_KEY, null, data),
  turn(cube) {
    const [last, ...earlier] = cube.turns.slice(0, 10);
    const history = range(11)
      .toReversed()
      .flatMap((age) =>
        earlier[age] ? [...ticks(earlier[age].clock), qiyiMove(earlier[age].move)] : Array(5).fill(255),
      );
    const isSolved = /^((.)\2{8})+$/.test(cube.facelets);
    return qiyiMessage(cube, 3, last.clock, [qiyiMove(last.move), cube.battery, ...history, +isSolved]);
  },
  tilt: (quaternion) =>
    withCrc([
      0xcc,
      16,
      0,
      0,
      0,
      0,
      ...quaternion.flatMap((part) =>
        littleEndian(Math.round(part * 1000))
          .slice(0, 2)
          .toReversed(),
      ),
    ]),
  answer: (cube, asked) =>
    asked[1] === 21 &&
    cube.mac.equals(asked.subarray(13, 19)) &&
    qiyiMessage(cube, 2, cube.clock, [0, cube.battery]),
};

function goMessage(type, body) {
  const start = [0x2a, body.length + 4, type, ...body];
  return [...start, start.reduce((sum, byte) => sum + byte) & 255, 13, 10];
}

const GO_PLACES = {
  B: '401258763',
  F: '401258763',
  U: '463012587',
  D: '425876301',
  R: '401258763',
  L: '401258763',
};

const goCube = {
  name: 'GoCube_3F2A',
  service: '6e400001-b5a3-f393-e0a9-e50e24dcca9e',
  notify: '6e400003-b5a3-f393-e0a9-e50e24dcca9e',
  write: '6e400002-b5a3-f393-e0a9-e50e24dcca9e',
  encrypt: (data) => Buffer.from(data),
  decrypt: (data) => data,
  turn: (cube, count) =>
    goMessage(
      1,
      recent(cube, count)
        .toReversed()
        .flatMap(({ move }) => [code('BFUDRL', move), 0]),
    ),
  tilt: ([x, y, z, w]) =>
    goMessage(3, Buffer.from([x, -y, z, w].map((part) => Math.round(part * 2 ** 14)).join('#'))),
  answer(cube, [type]) {
    const stickers = Object.entries(GO_PLACES).flatMap(([face, places]) =>
      [...places].map((place) => colour(cube, 'BFUDRL', face, +place)),
    );
    return { 0x32: goMessage(5, [cube.battery]), 0x33: goMessage(2, [...stickers, 0, 0, 0, 0, 0, 0]) }[type];
  },
};

export const MODELS = {
  'gan-gen2': ganGen2,
  'gan-gen3': ganGen3,
  'gan-gen4': ganGen4,
  moyu,
  qiyi,
  gocube: goCube,
};
