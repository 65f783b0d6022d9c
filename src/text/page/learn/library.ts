import type { BeginnerName, Case, Group } from '../../../learn/cases/cases.ts';
import { LONGEST_ALGORITHM, type OwnError } from '../../../learn/cases/own.ts';
import type { Language } from '../../language.ts';
import { LESSON_TEXT } from '../../lesson/lesson.ts';
import { plural, translated } from '../../words.ts';

const GROUPS = translated<Record<Group, string>>(
  {
    ...LESSON_TEXT.en.stages,
    basic: 'Basic inserts',
    sideways: 'Corner facing sideways',
    upwards: 'Corner facing up',
    'corner-in': 'Corner in the slot',
    'edge-in': 'Edge in the slot',
    'both-in': 'Both in the slot',
    Dot: 'Dot',
    Square: 'Square',
    Lightning: 'Lightning',
    'Big lightning': 'Big lightning',
    Fish: 'Fish',
    Knight: 'Knight',
    Cross: 'Cross',
    Corners: 'Corners up',
    Awkward: 'Awkward',
    Line: 'Line',
    P: 'P shape',
    T: 'T shape',
    C: 'C shape',
    W: 'W shape',
    L: 'L shape',
    'edges-only': 'Edges only',
    'corners-only': 'Corners only',
    adjacent: 'Adjacent corner swap',
    diagonal: 'Diagonal corner swap',
  },
  {
    ...LESSON_TEXT.ko.stages,
    basic: '기본 넣기',
    sideways: '코너가 옆을 봄',
    upwards: '코너가 위를 봄',
    'corner-in': '코너가 슬롯에',
    'edge-in': '엣지가 슬롯에',
    'both-in': '둘 다 슬롯에',
    Dot: '점',
    Square: '네모',
    Lightning: '번개',
    'Big lightning': '큰 번개',
    Fish: '물고기',
    Knight: '나이트',
    Cross: '십자',
    Corners: '코너 완성',
    Awkward: '어색한 모양',
    Line: '일자',
    P: 'P자',
    T: 'T자',
    C: 'C자',
    W: 'W자',
    L: 'L자',
    'edges-only': '엣지만',
    'corners-only': '코너만',
    adjacent: '이웃 코너 교환',
    diagonal: '대각 코너 교환',
  },
);

export const LIBRARY_TEXT = translated(
  {
    title: 'Algorithms',
    set: 'Set',
    sets: { beginner: 'Beginner', f2l: 'F2L', oll: 'OLL', pll: 'PLL' },
    groups: GROUPS.en,
    search: 'Search',
    searchHint: 'Name, group or moves',
    mark: 'Mark',
    marks: { new: 'New', learning: 'Learning', known: 'Known' },
    anyMark: 'Any mark',
    chance: (ways: number, states: number) => `${ways} in ${states}`,
    count: (count: number) => plural(count, 'algorithm'),
    nothing: 'No algorithm matches that.',
    tick: (name: string) => `Put ${name} on the sheet`,
    print: (count: number) => `Print ${count}`,
    untick: 'Untick all',
    sheet: 'Cubist algorithm sheet',
    hold: (top: string, front: string) => `Pictures have ${top} on top and ${front} in front.`,
    own: 'Your own',
    ownLabel: 'Your own algorithm',
    ownHint: 'It is checked against the case. The tutor and the drills then use it.',
    use: 'Use it',
    useUsual: 'Use the usual one',
    drill: 'Drill this case',
    refusals: {
      empty: 'Type the moves first.',
      'too-long': `An algorithm may have at most ${LONGEST_ALGORITHM} moves.`,
      unsolved:
        'Those moves do not solve this case from any angle, or they disturb what was finished before it.',
    },
    otherCase: (name: string) => `Those moves solve ${name}, and not this case.`,
  },
  {
    title: '공식 모음',
    set: '공식 종류',
    sets: { beginner: '초급', f2l: 'F2L', oll: 'OLL', pll: 'PLL' },
    groups: GROUPS.ko,
    search: '검색',
    searchHint: '이름, 묶음 또는 회전',
    mark: '표시',
    marks: { new: '처음', learning: '익히는 중', known: '외움' },
    anyMark: '모든 표시',
    chance: (ways, states) => `${states}번에 ${ways}번`,
    count: (count) => `공식 ${count}개`,
    nothing: '맞는 공식이 없습니다.',
    tick: (name) => `${name} 인쇄에 넣기`,
    print: (count) => `${count}개 인쇄`,
    untick: '선택 모두 풀기',
    sheet: 'Cubist 공식표',
    hold: (top, front) => `그림은 ${top}이 위, ${front}이 앞입니다.`,
    own: '내 공식',
    ownLabel: '내 공식',
    ownHint: '이 경우를 푸는지 확인한 뒤, 수업과 드릴에서 이 공식을 씁니다.',
    use: '쓰기',
    useUsual: '기본 공식 쓰기',
    drill: '이 경우 연습하기',
    refusals: {
      empty: '먼저 회전을 입력하세요.',
      'too-long': `공식은 ${LONGEST_ALGORITHM}수까지 넣을 수 있습니다.`,
      unsolved: '그 회전은 어느 방향에서도 이 경우를 풀지 못하거나, 앞서 맞춘 부분을 흐트러뜨립니다.',
    },
    otherCase: (name) => `그 회전은 이 경우가 아니라 다른 경우(${name})를 풉니다.`,
  },
);

export function caseName({ set, name }: Case, language: Language): string {
  return set === 'beginner' ? LESSON_TEXT[language].names[name as BeginnerName] : name;
}

export function ownMessage(error: OwnError, language: Language): string {
  const text = LIBRARY_TEXT[language];
  return error.code === 'other-case'
    ? text.otherCase(caseName(error.solves, language))
    : text.refusals[error.code];
}
