// Stickers are numbered face by face, U R F D L B, and row by row as on the net:
//
//               0  1  2
//               3  4  5
//               6  7  8
//    36 37 38  18 19 20   9 10 11  45 46 47
//    39 40 41  21 22 23  12 13 14  48 49 50
//    42 43 44  24 25 26  15 16 17  51 52 53
//              27 28 29
//              30 31 32
//              33 34 35
//
// In space x points at R, y at U and z at F, and a cubie's coordinates are -1, 0 or 1.

export const FACES = ['U', 'R', 'F', 'D', 'L', 'B'] as const;
export type Face = (typeof FACES)[number];

export const AXES = [0, 1, 2] as const;
export type Axis = (typeof AXES)[number];
export type Vector = readonly [number, number, number];

/** The outward direction of a face, and the directions in which the net's rows and columns run on it. */
export const FRAMES: Record<Face, { normal: Vector; right: Vector; down: Vector }> = {
  U: { normal: [0, 1, 0], right: [1, 0, 0], down: [0, 0, 1] },
  R: { normal: [1, 0, 0], right: [0, 0, -1], down: [0, -1, 0] },
  F: { normal: [0, 0, 1], right: [1, 0, 0], down: [0, -1, 0] },
  D: { normal: [0, -1, 0], right: [1, 0, 0], down: [0, 0, -1] },
  L: { normal: [-1, 0, 0], right: [0, 0, 1], down: [0, -1, 0] },
  B: { normal: [0, 0, -1], right: [-1, 0, 0], down: [0, -1, 0] },
};

export interface Sticker {
  readonly cubie: Vector;
  readonly normal: Vector;
}

export const STICKERS: readonly Sticker[] = Array.from({ length: 54 }, (_, index) => {
  const { normal, right, down } = FRAMES[faceOf(index)];
  const column = (index % 3) - 1;
  const row = (Math.floor(index / 3) % 3) - 1;
  return { cubie: vector((axis) => normal[axis] + column * right[axis] + row * down[axis]), normal };
});

export function vector(component: (axis: Axis) => number): Vector {
  return [component(0), component(1), component(2)];
}

export function faceOf(sticker: number): Face {
  return FACES[Math.floor(sticker / 9)];
}

export function isCentre(place: number): boolean {
  return place % 9 === 4;
}

export function centreOf(face: Face): number {
  return FACES.indexOf(face) * 9 + 4;
}

export function axisOf(direction: Vector): Axis {
  return direction.findIndex((component) => component !== 0) as Axis;
}

/** Where a quarter turn about the axis, clockwise as seen from its positive end, carries a sticker. */
export function turnedSticker(sticker: number, axis: Axis): number {
  return stickerAt(turnedVector(STICKERS[sticker].cubie, axis), turnedVector(STICKERS[sticker].normal, axis));
}

/** The number of a cubie's sticker on one side. */
export function stickerAt(cubie: Vector, normal: Vector): number {
  const face = faceToward(normal);
  const along = (way: Vector): number => 1 + way[0] * cubie[0] + way[1] * cubie[1] + way[2] * cubie[2];
  return 9 * FACES.indexOf(face) + 3 * along(FRAMES[face].down) + along(FRAMES[face].right);
}

export function faceToward(normal: Vector): Face {
  return FACES[FACES.findIndex((face) => AXES.every((axis) => FRAMES[face].normal[axis] === normal[axis]))];
}

function turnedVector(from: Vector, axis: Axis): Vector {
  const next = (axis + 1) % 3;
  const last = (axis + 2) % 3;
  const turned: [number, number, number] = [...from];
  turned[next] = from[last];
  turned[last] = -from[next];
  return turned;
}
