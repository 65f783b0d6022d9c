import type { Translation } from '../translation.ts';

export const METHOD_NAMES: Translation['METHOD_NAMES'] = {
  cfop: 'CFOP',
  roux: 'Roux',
  zz: 'ZZ',
  beginner: '초보자 해법',
};

export const STEP_NAMES: Translation['STEP_NAMES'] = {
  cross: '십자',
  pair: '페어',
  f2l: 'F2L',
  oll: 'OLL',
  pll: 'PLL',
  zbll: 'ZBLL',
  'first-block': '첫 블록',
  'second-block': '둘째 블록',
  cmll: 'CMLL',
  lse: 'LSE',
  eoline: 'EOLine',
  eocross: 'EOCross',
  corners: '1층 코너',
  middle: '2층',
  'top-cross': '윗면 십자',
  'top-face': '윗면',
  'top-corners': '3층 코너',
  'top-edges': '3층 엣지',
};
