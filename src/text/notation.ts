import type { Language } from './language.ts';
import { locate, type NotationCode, type NotationError } from '../notation/errors.ts';
import { printable, translated } from './words.ts';

const CAUSES = translated<Record<NotationCode, string>>(
  {
    'not-a-move': 'is not a move. The faces are U, D, L, R, F and B.',
    'stray-letter':
      'does not belong among these stickers. Use U, R, F, D, L and B, or else W, Y, R, O, G and B.',
    'stray-suffix': "is a suffix with no move. Write it touching its move, as in U2 or R'.",
    'two-primes': 'makes two primes. Write one, or 2 for a half turn.',
    'loose-sign': 'is a sign, which must end its move. Put a space after it.',
    'unclosed-bracket': 'is a bracket that is never closed.',
    'unopened-bracket': 'is a bracket that was never opened.',
    'wrong-bracket': 'does not match the bracket that is open.',
    'unclosed-comment': 'begins a comment that is never closed. End it with */.',
    'commutator-parts': 'begins a third part, but a commutator has two, as in [R, U].',
    'stray-colon': 'needs moves on both sides, as in F: R U or [F: R U]. A remark goes after //.',
    'count-before-group': 'is a count before a group. It goes after its group, as in (R U)2.',
    'inverse-moves': 'marks moves on the inverse, which are not supported.',
    'bigger-cube': 'is a move for a bigger cube. This one has three layers.',
    'bad-layers': 'names no layers. Number them from 1 to 3, the lower one first.',
    'korean-keyboard': 'is Hangul: the keyboard is in Korean mode. Switch it to English.',
    'too-large': 'The text is over the limit of 8 MiB.',
    'too-deep': 'goes over the limit of 64 brackets inside one another.',
    'too-many-turns': 'goes over the limit of 1,000,000 quarter turns.',
  },
  {
    'not-a-move': '회전 기호가 아닙니다. 면은 U, D, L, R, F, B로 씁니다.',
    'stray-letter':
      '이 스티커들에 맞지 않는 글자입니다. U, R, F, D, L, B 또는 W, Y, R, O, G, B 가운데 한쪽만 쓰세요.',
    'stray-suffix': "앞에 회전 기호가 없습니다. U2, R'처럼 붙여 쓰세요.",
    'two-primes': "프라임(')이 두 개입니다. 하나만 쓰거나, 반 바퀴는 2로 쓰세요.",
    'loose-sign': '부호는 회전의 끝에 와야 합니다. 뒤를 한 칸 띄우세요.',
    'unclosed-bracket': '괄호가 닫히지 않았습니다.',
    'unopened-bracket': '여는 괄호가 없습니다.',
    'wrong-bracket': '여는 괄호와 짝이 맞지 않습니다.',
    'unclosed-comment': '주석이 닫히지 않았습니다. */로 끝내세요.',
    'commutator-parts': '커뮤테이터는 [R, U]처럼 두 부분이어야 합니다.',
    'stray-colon': '콜론은 F: R U나 [F: R U]처럼 회전 사이에 씁니다. 설명은 // 뒤에 쓰세요.',
    'count-before-group': '반복 횟수는 (R U)2처럼 괄호 뒤에 씁니다.',
    'inverse-moves': '역스크램블 위의 회전은 지원하지 않습니다.',
    'bigger-cube': '더 큰 큐브의 회전입니다. 이 큐브는 3층입니다.',
    'bad-layers': '그런 층은 없습니다. 1부터 3까지, 작은 수를 먼저 쓰세요.',
    'korean-keyboard': '키보드가 한글 입력 상태입니다. 한/영 키를 눌러 영문으로 바꾸세요.',
    'too-large': '입력이 한도인 8 MiB를 넘습니다.',
    'too-deep': '괄호는 64겹까지만 쓸 수 있습니다.',
    'too-many-turns': '한도인 1,000,000회전(90도 기준)을 넘습니다.',
  },
);

const PLACES = translated(
  (line: number, column: number, marked: string) => `Line ${line}, column ${column}: “${marked}” `,
  (line, column, marked) => `${line}행 ${column}열 “${marked}”: `,
);

export function notationMessage(text: string, error: NotationError, language: Language): string {
  const cause = CAUSES[language][error.code];
  if (error.code === 'too-large') return cause;
  const { line, column, marked } = locate(text, error);
  return PLACES[language](line, column, printable(marked)) + cause;
}
