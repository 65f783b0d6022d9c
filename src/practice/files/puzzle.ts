// Which puzzle a scramble is for. Most files do not say, and csTimer keeps only a session's last setting.

/** Megaminx, Square-1, Clock, cubes from 6x6x6 up, puzzles with faces such as BR, and relays. */
const OTHER_PUZZLE = /\+\+|--|\(-?\d, ?-?\d\)|ALL\d|[UD][RL]\d[+-]|[3-9][URFDLB]w|(?:^|\s)B[RL]2?'?\s|^\d\) /;
/** Twelve turns or more, with a D or an F, and a half turn of D, L or B. Most scrambles need no other check. */
const PLAINLY_3X3 = /^(?=.*[DLB]2)(?=.*[DF])(?:[URFDLB][2']? ){11,30}[URFDLB][2']?$/;
const TURN = /^(?:[URFDLB]w?|[urfdlbMESxyz])[23]?['’]?$/;
const TWO_BY_TWO_TURN = /^[RUF]2?['’]?$/;
const CORNER_TURN = /^[ULRB]['’]?$/;
const TIP = /^[ulrb]['’]?$/;
const WIDE_TURN = /^(?:.w|[urfdlb])/;

const SMALL_PUZZLE_TURNS = { fewest: 7, most: 11 };
/** A blindfolded scramble ends with up to two. */
const MOST_WIDE_TURNS = 2;
const CHARACTERS_JUDGED = 1000;

const SMALL_TYPE = /^(222|pyr|skb)/;
/** csTimer's scramble types for practising a step or a set of turns on a 3x3x3. */
const TRAINING_TYPES = new Set(
  `edges corners f2l lsll lsll2 ll oll pll cll ell coll zbll zzll 2gll ttll zbls eols wvls vls easyc easyxc eoline
  eocross sbrx cmll lse lsemu roux 2gen 2genl 3gen_F 3gen_L RrU half mt3qb mteole mttdr mt6cp mtcdrll mtl5ep`.split(
    /\s+/,
  ),
);

/** `type` is csTimer's name for a kind of scramble, and decides only where the scramble cannot. */
export function isThreeByThree(scramble: string, type: string = '333'): boolean {
  const text = scramble.slice(0, CHARACTERS_JUDGED).trim();
  if (PLAINLY_3X3.test(text)) return true;
  if (OTHER_PUZZLE.test(text)) return false;
  const turns = text.split(/\s+/);
  if (!turns.every((turn) => TURN.test(turn))) return is3x3Type(type);
  const count = smallPuzzleTurns(turns) ?? turns.length;
  if (count < SMALL_PUZZLE_TURNS.fewest) return is3x3Type(type);
  if (smallPuzzleTurns(turns) === undefined) return !isBigCube(turns);
  return TRAINING_TYPES.has(type) || (count > SMALL_PUZZLE_TURNS.most && !SMALL_TYPE.test(type));
}

/**
 * For timers that name each solve's event, such as `333`, `333oh` or `222`. Another way of solving a 3x3x3 gets a session
 * of its own, and another puzzle gets none.
 */
export function sessionForEvent(session: string, event: string): string | undefined {
  if (event === '333') return session;
  return /^333_?(oh|bld?|bf|ft|feet)$/i.test(event) ? `${session} (${event})`.trim() : undefined;
}

function is3x3Type(type: string): boolean {
  return /^(nocache_)?333|^input$/.test(type) || TRAINING_TYPES.has(type);
}

/** How many turns it has without its tips, if a 2x2x2, Pyraminx or Skewb could make them all. */
function smallPuzzleTurns(turns: readonly string[]): number | undefined {
  if (turns.every((turn) => TWO_BY_TWO_TURN.test(turn))) return turns.length;
  const untipped = turns.slice(0, turns.findLastIndex((turn) => !TIP.test(turn)) + 1);
  return untipped.every((turn) => CORNER_TURN.test(turn)) ? untipped.length : undefined;
}

/** Wide turns of one face alone are a 3x3x3's training scramble. */
function isBigCube(turns: readonly string[]): boolean {
  const faces = turns.filter((turn) => WIDE_TURN.test(turn)).map((turn) => turn[0]);
  return faces.length > MOST_WIDE_TURNS && new Set(faces).size > 1;
}
