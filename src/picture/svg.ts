// The one renderer of flat pictures: for files, and for every thumbnail in the page.
import { type Drawing, drawingOf, type PictureView, type Point } from './shapes.ts';

export interface PictureSpec {
  readonly view: PictureView;
  /** A CSS colour for each place. */
  readonly fills: readonly string[];
  readonly plastic: string;
  /** From place to place. One whose ends are not both in view is left out. */
  readonly arrows?: readonly (readonly [number, number])[];
}

/** The attributes of one `<path>`. */
export type Path = Readonly<Record<string, string | number>>;

const ARROW = { ink: '#14161d', halo: '#ffffff', head: 0.3, gap: 0.12 };

/** A stroke in each shape's own colour rounds its corners. */
export function pathsOf({ view, fills, plastic, arrows = [] }: PictureSpec): {
  viewBox: string;
  paths: Path[];
} {
  const drawing = drawingOf(view);
  const stickers = drawing.stickers.map(({ place, path }) => {
    return { 'data-sticker': place, d: path, fill: fills[place], stroke: fills[place], 'stroke-width': 0.14 };
  });
  const body = { d: drawing.body, fill: plastic, stroke: plastic, 'stroke-width': 0.24 };
  return { viewBox: drawing.viewBox, paths: [body, ...stickers, ...arrowPaths(drawing, arrows)] };
}

/** A file of its own, `width` pixels wide. The colours must be ours, since nothing is escaped. */
export function svgOf(spec: PictureSpec, width: number): string {
  const { viewBox, paths } = pathsOf(spec);
  const [across, down] = viewBox.split(' ').slice(2).map(Number);
  const size = `width="${width}" height="${Math.round((width * down) / across)}"`;
  const elements = paths.map((path) => {
    const attributes = Object.entries(path).map(([name, value]) => `${name}="${value}"`);
    return `  <path ${attributes.join(' ')}/>\n`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}" ${size} stroke-linejoin="round">\n${elements.join('')}</svg>\n`;
}

/** A light outline keeps the arrows visible on any colour. */
function arrowPaths({ stickers }: Drawing, arrows: NonNullable<PictureSpec['arrows']>): Path[] {
  const centres = new Map(stickers.map(({ place, centre }) => [place, centre]));
  const outlines = arrows.flatMap((ends) => {
    const [from, to] = ends.map((place) => centres.get(place));
    return from && to ? arrowOutline(from, to) : [];
  });
  if (outlines.length === 0) return [];
  const arrow = { d: outlines.join(''), 'stroke-linecap': 'round' };
  return [
    { ...arrow, fill: ARROW.halo, stroke: ARROW.halo, 'stroke-width': 0.17 },
    { ...arrow, fill: ARROW.ink, stroke: ARROW.ink, 'stroke-width': 0.08, 'data-arrows': outlines.length },
  ];
}

function arrowOutline([x, y]: Point, [toX, toY]: Point): string {
  const length = Math.hypot(toX - x, toY - y);
  const [dx, dy] = [(toX - x) / length, (toY - y) / length];
  const at = (along: number, aside = 0): string =>
    `${(x + dx * along - dy * aside).toFixed(2)},${(y + dy * along + dx * aside).toFixed(2)}`;
  const tip = length - ARROW.gap;
  const neck = tip - ARROW.head;
  return `M${at(Math.min(neck, ARROW.gap + ARROW.head))} ${at(neck)}M${at(tip)} ${at(neck, 0.13)} ${at(neck, -0.13)}z`;
}
