// What the text in the Moves box stands for: the person's own moves, or a link or someone else's solve to open.
import { apply, isSolved, SOLVED } from '../../cube/cube.ts';
import { type Result, success } from '../../cube/result.ts';
import type { NotationError } from '../../notation/errors.ts';
import type { Dialect } from '../../notation/letters.ts';
import { type Line, readLine } from '../../notation/line.ts';
import type { LinkError } from '../../timeline/link.ts';
import { movesOnFirstLine, splitSetup } from '../../notation/parse.ts';
import { newTimeline, turned, withScheme } from '../../timeline/timeline.ts';
import { isLink, type Link, readLink } from '../link.ts';

/** A shorter first line is taken for an algorithm. */
const SHORTEST_UNMARKED_SCRAMBLE = 10;
/** A link is often copied with its title. */
const COMMENT_LINES = /^[ \t]*\/\/.*/gm;
/** Twizzle, alg.cubing.net and CubeDB, which name no colours when they show a shop's. */
const RECONSTRUCTION_SITE = /^\s*https?:\/\/([\w-]+\.)*(twizzle|cubing|cubedb)\.net[/?#]/i;

export function readBox(text: string, dialect: Dialect): Result<Line | Link, NotationError | LinkError> {
  const address = text.replace(COMMENT_LINES, '');
  if (isLink(address)) {
    const link = readLink(address);
    return link.ok ? success(inSiteColours(address, link.value)) : link;
  }
  const line = readLine(text, dialect);
  return line.ok ? success(linkToSolve(text, line.value) ?? line.value) : line;
}

/** A scramble with moves after it opens as a link to them would, in the colours that solves are written for. */
function linkToSolve(text: string, line: Line): Link | undefined {
  const { setup, ...solution } = splitSetup({
    ...line,
    setupLength: line.setupLength || unmarkedScramble(text, line),
  });
  if (setup.length === 0 || solution.moves.length === 0) return undefined;
  const start = newTimeline({ setup, scheme: 'wca' });
  return { screen: undefined, timeline: turned(start, { ...solution, source: 'address', at: 0 }) };
}

/** A link to a solve on another site gets a shop's colours, unless it names some. */
function inSiteColours(address: string, link: Link): Link {
  const { timeline, scheme } = link;
  if (!timeline || scheme || !RECONSTRUCTION_SITE.test(address)) return link;
  const { recording } = timeline;
  const isSolve = recording.setup.length > 0 && recording.length > 0;
  return isSolve ? { ...link, timeline: withScheme(timeline, 'wca') } : link;
}

/** The length of a first line that the other lines solve. Such moves change no cube, so they cannot solve one's own. */
function unmarkedScramble(text: string, { moves }: Line): number {
  const length = text.includes('\n') && isSolved(apply(SOLVED, moves)) ? movesOnFirstLine(text) : 0;
  return length >= SHORTEST_UNMARKED_SCRAMBLE ? length : 0;
}
