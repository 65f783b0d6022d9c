// The names of methods and of a solve's steps.
import { translatable } from '../translatable.ts';

export const METHOD_NAMES = translatable('METHOD_NAMES', {
  cfop: 'CFOP',
  roux: 'Roux',
  zz: 'ZZ',
  beginner: 'Layer by layer',
});

export const STEP_NAMES = translatable('STEP_NAMES', {
  cross: 'Cross',
  pair: 'Pair',
  f2l: 'F2L',
  oll: 'OLL',
  pll: 'PLL',
  zbll: 'ZBLL',
  'first-block': 'First block',
  'second-block': 'Second block',
  cmll: 'CMLL',
  lse: 'LSE',
  eoline: 'EOLine',
  eocross: 'EOCross',
  corners: 'Bottom corners',
  middle: 'Middle layer',
  'top-cross': 'Top cross',
  'top-face': 'Top face',
  'top-corners': 'Top corners',
  'top-edges': 'Top edges',
});
