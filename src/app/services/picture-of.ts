// A cube's picture as the page, the command and the library all ask for it.
import type { Cube } from '../../cube/cube.ts';
import { type Result, success } from '../../cube/result.ts';
import { cubeSolvedBy } from '../../methods/algorithms.ts';
import { type CubeTextError, readCubeText } from '../../notation/cube-text.ts';
import type { Dialect } from '../../notation/letters.ts';
import { homesOf } from '../../learn/effect.ts';
import { type Palette, PALETTES } from '../../cube/palette.ts';
import { CORNERS, EDGES } from '../../cube/pieces.ts';
import { colours, type Scheme } from '../../cube/scheme.ts';
import { hiddenBy } from '../../picture/mask.ts';
import type { MaskName, PICTURE_VIEWS } from '../../picture/options.ts';
import { drawingOf } from '../../picture/shapes.ts';
import type { PictureSpec } from '../../picture/svg.ts';

export interface PictureRequest {
  readonly cube: Cube;
  readonly scheme: Scheme;
  readonly view: (typeof PICTURE_VIEWS)[number];
  readonly mask?: MaskName;
  /** The cube whose bottom layer the mask takes as the first, where that is another than the one drawn. */
  readonly held?: Cube;
  /** From each piece to its home. */
  readonly arrows?: boolean;
  readonly palette?: Palette;
}

const GREY = '#7c8190';
const PLASTIC = '#191b24';

/** A cube as text, in its own colours if it has any. As a case, moves give the cube that they solve. */
export function cubeToDraw(
  text: string,
  { dialect, scheme, isCase }: { dialect: Dialect; scheme: Scheme; isCase?: boolean },
): Result<Pick<PictureRequest, 'cube' | 'scheme'>, CubeTextError> {
  const given = readCubeText(text, dialect);
  if (!given.ok) return given;
  const { cube, moves } = given.value;
  return success({
    cube: isCase && moves ? cubeSolvedBy(moves) : cube,
    scheme: given.value.scheme ?? scheme,
  });
}

export function pictureOf(request: PictureRequest): PictureSpec {
  const { cube, scheme, view, mask, held = cube, palette = PALETTES.vivid } = request;
  const hidden = hiddenBy(mask, held);
  const fills = colours(cube, scheme).map((colour, place) => (hidden[cube[place]] ? GREY : palette[colour]));
  return { view, fills, plastic: PLASTIC, arrows: request.arrows ? arrowsHome(cube, view) : [] };
}

/** Each piece's arrow follows the first of its stickers that is in view at both ends. */
function arrowsHome(cube: Cube, view: PictureRequest['view']): [number, number][] {
  const homes = homesOf(cube);
  const inView = new Set(drawingOf(view).stickers.map(({ place }) => place));
  return [...CORNERS, ...EDGES].flatMap((slot) => {
    const place = slot.find((each) => inView.has(each) && inView.has(homes[each]) && homes[each] !== each);
    return place === undefined ? [] : [[place, homes[place]] as [number, number]];
  });
}
