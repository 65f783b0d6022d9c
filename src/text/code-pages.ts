import type { Language } from './language.ts';

/** The code pages of Windows by their standard labels, each named in a language that uses it. */
export const CODE_PAGES = {
  'windows-1252': 'Western (Windows-1252)',
  'euc-kr': '한국어 (EUC-KR, CP949)',
  shift_jis: '日本語 (Shift JIS)',
  gbk: '简体中文 (GBK)',
  big5: '繁體中文 (Big5)',
  'windows-1250': 'Polski, Čeština, Magyar (Windows-1250)',
  'windows-1251': 'Кириллица (Windows-1251)',
  'windows-1253': 'Ελληνικά (Windows-1253)',
  'windows-1254': 'Türkçe (Windows-1254)',
  'windows-1255': 'עברית (Windows-1255)',
  'windows-1256': 'العربية (Windows-1256)',
  'windows-1257': 'Eesti, Latviešu, Lietuvių (Windows-1257)',
  'windows-1258': 'Tiếng Việt (Windows-1258)',
  'windows-874': 'ไทย (Windows-874)',
};

/** What a file that is not Unicode is taken for, unless the person names another. */
export const USUAL_CODE_PAGE: Record<Language, keyof typeof CODE_PAGES> = {
  en: 'windows-1252',
  ko: 'euc-kr',
};
