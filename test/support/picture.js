// Where the stickers are on screen, and what colour they show, worked out without the product's code.
import { PNG } from 'pngjs';

const RGB = {
  W: [245, 245, 242],
  Y: [250, 218, 20],
  R: [220, 25, 45],
  O: [250, 130, 18],
  G: [15, 175, 82],
  B: [25, 100, 235],
};
const FACE_POINT = {
  U: (row, column) => [column - 1, 1.5, row - 1],
  R: (row, column) => [1.5, 1 - row, 1 - column],
  F: (row, column) => [column - 1, 1 - row, 1.5],
  D: (row, column) => [column - 1, -1.5, 1 - row],
  L: (row, column) => [-1.5, 1 - row, column - 1],
  B: (row, column) => [1 - column, 1 - row, -1.5],
};

export const HOME = { yaw: 34, pitch: 27 };
export const stickerPoint = (face, row, column) => FACE_POINT[face](row, column);

/** A point of the cube's space, in pixels from the corner of the picture. */
export function project([x, y, z], { width, height }, { yaw, pitch } = HOME) {
  const [a, b] = [yaw, pitch].map((degrees) => (degrees * Math.PI) / 180);
  const toward = x * Math.sin(a) + z * Math.cos(a);
  const right = x * Math.cos(a) - z * Math.sin(a);
  const up = y * Math.cos(b) - toward * Math.sin(b);
  const scale = (Math.min(width, height) / 2 / 2.7) * (13 / (13 - y * Math.sin(b) - toward * Math.cos(b)));
  return { x: width / 2 + right * scale, y: height / 2 - up * scale };
}

export async function takePicture(page) {
  const clip = await page.getByTestId('stage').boundingBox();
  return pictureOf(PNG.sync.read(await page.screenshot({ clip })));
}

/** Reads the cube in an image of `width`, `height` and RGBA `data`. */
export function pictureOf(image) {
  const rgbAt = (point, view) => {
    const { x, y } = project(point, image, view);
    const at = (Math.round(y) * image.width + Math.round(x)) * 4;
    return [...image.data.subarray(at, at + 3)];
  };
  const colourAt = (point, view) => {
    const distance = (letter) =>
      Math.hypot(...rgbAt(point, view).map((value, channel) => value - RGB[letter][channel]));
    const nearest = Object.keys(RGB).sort((a, b) => distance(a) - distance(b))[0];
    return distance(nearest) < 80 ? nearest : '?';
  };
  // Beside the middle of each tile, clear of any letter.
  const face = (name, view) =>
    [0, 1, 2]
      .flatMap((row) => [0, 1, 2].map((column) => colourAt(stickerPoint(name, row, column + 0.27), view)))
      .join('');
  return { rgbAt, colourAt, faces: (names, view) => Array.from(names, (name) => face(name, view)).join('') };
}

/** The named faces of a classic net, each row by row. */
export function netFaces(net, names = 'URFDLB') {
  const lines = net.split('\n').map((line) => line.replaceAll(' ', ''));
  const CORNERS = { U: [0, 0], L: [4, 0], F: [4, 3], R: [4, 6], B: [4, 9], D: [8, 0] };
  const face = ([top, left]) =>
    lines
      .slice(top, top + 3)
      .map((line) => line.slice(left, left + 3))
      .join('');
  return Array.from(names, (name) => face(CORNERS[name])).join('');
}
