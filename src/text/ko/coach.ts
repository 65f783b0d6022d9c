import type { Translation } from '../translation.ts';
import { number } from './grammar.ts';

function seconds(ms: number): string {
  return `${(ms / 1000).toFixed(1)}초`;
}

export const COACH_TEXT: Translation['COACH_TEXT'] = {
  title: '코치',
  method: '내 해법',
  notNamed: '해법을 정하지 않음',
  seen: (method) => `${method} (추정)`,
  reading: (left) => `기록을 읽는 중: ${number(left)}개 남음`,
  form: (count, low, high) =>
    `최근 기록 ${count}개 중 절반이 ${seconds(low)}에서 ${seconds(high)} 사이입니다.`,
  change: (ms, count) =>
    ms === 0
      ? `그 전 ${count}개와 뚜렷한 차이는 없습니다.`
      : `그 전 ${count}개보다 ${seconds(Math.abs(ms))} ${ms < 0 ? '빨라졌습니다' : '느려졌습니다'}.`,
  basis: (count, method) => `단계 분석은 ${method} 기록 ${count}개 기준입니다.`,
  findings: {
    looks: ({ share, ms, oneLook }, step) => [
      `${step}: 공식 더 배우기`,
      `${Math.round(100 * share)}%는 공식을 두 개 이상 써서 ${seconds(ms)}가 걸립니다. ${
        oneLook
          ? `하나로 끝낼 때는 보통 ${seconds(oneLook)}입니다.`
          : '줄일 시간은 공식 하나에 지금과 같은 시간이 걸린다고 보고 계산했습니다.'
      }`,
    ],
    recognition: ({ ms, target }, step) => [
      `${step}: 더 빨리 알아보기`,
      `보통 ${seconds(ms)} 동안 보고 ${seconds(target)} 동안 돌립니다. 경험칙으로는 보는 시간이 돌리는 시간보다 길지 않아야 합니다.`,
    ],
    turning: ({ speed, usual }, step) => [
      `${step}: 끊지 않고 돌리기`,
      `돌리기 시작한 뒤 초당 ${speed.toFixed(1)}회전입니다. 다른 단계에서는 보통 ${usual.toFixed(1)}회전입니다.`,
    ],
    'long-start': ({ used, shortest, spare }, step) => [
      `${step}: 더 짧게 계획하기`,
      `${shortest}회전이면 되는데 보통 ${used}회전을 씁니다. 경험칙으로는 그보다 ${spare}회전 넘게 쓰지 않는 것이 좋습니다.`,
    ],
    'case-recognition': ({ name, count, ms, usual }) => [
      `${name}: 더 빨리 알아보기`,
      `${count}번 나왔고, 알아보는 데 ${seconds(ms)}가 걸립니다. 이 단계에서는 보통 ${seconds(usual)}입니다.`,
    ],
    'case-turning': ({ name, count, ms, usual }) => [
      `${name}: 더 빨리 돌리기`,
      `${count}번 나왔고, 돌리는 데 ${seconds(ms)}가 걸립니다. 평소 속도라면 ${seconds(usual)}입니다.`,
    ],
    balance: ({ ms, target }, step) => [
      `${step}: 다른 단계보다 느림`,
      `보통 ${seconds(ms)}가 걸립니다. 경험칙으로는 같은 속도의 풀이에서 ${seconds(target)}쯤입니다.`,
    ],
    'slow-solves': ({ count, of, over, usual }) => [
      '느린 기록 줄이기',
      `보통 ${seconds(usual)}인데, 최근 ${of}개 중 ${count}개는 ${seconds(over)}를 넘었습니다. 무엇이 잘못됐는지 메모해 두고 공통점을 찾아보세요.`,
    ],
    'plus-twos': ({ count, of }) => [
      '+2 줄이기',
      `최근 ${of}개 중 ${count}개에 페널티가 있습니다. 마지막 회전을 끝낸 뒤 손을 떼고, 미리 보기 시간 안에 시작하세요.`,
    ],
    dnfs: ({ count, of }) => [
      '끝까지 맞추기',
      `최근 ${of}개 중 ${count}개가 DNF입니다. 다섯 번 중 두 번이면 평균도 DNF가 됩니다.`,
    ],
    'warm-up': ({ solves, ms, sittings }) => [
      '먼저 손 풀기',
      `${sittings}차례 연습에서 처음 ${solves}개는 나머지보다 보통 ${seconds(ms)} 느렸습니다. 타이머 없이 몇 번 맞춘 뒤 시작하세요.`,
    ],
    drills: ({ count }) => [
      '연습에서 약한 공식',
      `최근에 틀렸거나 다른 공식보다 오래 걸린 공식이 ${count}개 있습니다.`,
    ],
  },
  nothing: '아직 눈에 띄는 점은 없습니다.',
  seconds,
  saving: '한 번에 줄일 시간',
  example: '예시 보기',
  trainers: {
    cross: '십자 훈련',
    xcross: 'XCross 훈련',
    eo: 'EO 훈련',
    eoline: 'EOLine 훈련',
    eocross: 'EOCross 훈련',
    'first-block': '첫 블록 훈련',
    'second-block': '둘째 블록 훈련',
    pair: 'F2L 훈련',
  },
  lesson: '수업 열기',
  learn: (name) => `${name} 배우기`,
  drill: (names) => `${names.length === 1 ? names[0] : `공식 ${names.length}개`} 연습`,
  lacks: {
    phases:
      '시간이 어디에 쓰이는지 보려면 스마트 큐브를 연결하거나 단계가 끝날 때마다 타이머를 누르세요. 다섯 번이면 시작할 수 있습니다.',
    method: '위에서 해법을 고르면 구간마다 이름과 조언이 붙습니다.',
  },
  timePhases: '구간 나눠 재기',
  trends: '단계별 추이',
  trendsOf: '왼쪽이 오래된 기록, 숫자는 요즘의 평소 시간',
  phase: (place) => `${place}구간`,
  trend: (first, last) => `${seconds(first)}에서 ${seconds(last)}로`,
  cases: '내 케이스',
  step: '단계',
  columns: { count: '횟수', recognition: '인식', execution: '실행', looks: '공식' },
  case: '케이스',
  legend:
    '평소 인식과 실행에 걸리는 시간(초), 그리고 쓴 공식의 수입니다. 케이스를 누르면 가장 최근 기록이 열립니다.',
};
