import type { Deed } from '../../../practice/book/undo.ts';
import { formatResult } from '../../../practice/solve.ts';
import type { Language } from '../../language.ts';
import { grouped, plural, translated } from '../../words.ts';

export const HISTORY_TEXT = translated(
  {
    noSolves: 'No solves in this session yet',
    firstSteps: 'Time one, or import your history from csTimer, Twisty Timer, Cubeast or CubeTime.',
    toTimer: 'Time a solve',
    current: 'Current',
    mean: 'mean',
    showAverage: (which: string, name: string, time: string) => `${which} ${name}, ${time}: show its solves`,
    copy: 'Copy',
    trend: 'Trend',
    trendOf: (run: number) => (run > 1 ? `each point is the mean of ${grouped(run)}` : 'oldest to newest'),
    histogram: 'Spread',
    bin: (from: string, count: number) => `From ${from}: ${plural(count, 'solve')}`,
    more: 'Show more',
    manage: 'Manage sessions',
    newSession: 'New session',
    add: 'Add',
    sessionName: 'Name of this session',
    rename: 'Rename',
    nameTaken: 'There is a session of that name already. You can merge into it instead.',
    mergeInto: 'Merge into',
    merge: 'Merge',
    deleteSession: 'Delete this session',
    moveTo: 'Move to',
    move: 'Move',
    undos: (count: number) => `Changes you can undo (${grouped(count)})`,
    undo: 'Undo',
    blocked: 'Put the later deletion back first.',
    restore: 'Put it back',
    forget: 'Clear this list',
    forgetForGood: 'What was deleted will be gone for good.',
    deeds: {
      deleted: (time: string) => `${time} was deleted.`,
      moved: (time: string, into: string) => `${time} was moved to “${into}”.`,
      sessionDeleted: (name: string, count: number) =>
        `“${name}” was deleted, with ${plural(count, 'solve')}.`,
      merged: (name: string, into: string) => `“${name}” was merged into “${into}”.`,
      imported: (name: string, count: number) => `${name} was imported: ${plural(count, 'new solve')}.`,
      importUndone: (name: string, count: number) =>
        `The import of ${name} was undone: ${plural(count, 'solve')}.`,
    },
    files: 'Import and export',
    import: 'Import…',
    backup: 'Backup',
    notExported: 'Nothing was exported, because the browser’s database cannot be read.',
    toCsTimer:
      'In csTimer, choose “Import session(s) from other timers”. Its “Import from file” erases the sessions that you have there.',
    found: (format: string, solves: number) => `${format}: ${plural(solves, 'solve')}`,
    row: (fresh: number, present: number) =>
      `${grouped(fresh)} new${present > 0 ? `, ${grouped(present)} already here` : ''}`,
    goesTo: (name: string) => `Where “${name}” goes`,
    asNew: (name: string) => `New session “${name}”`,
    into: (name: string) => `Into “${name}”`,
    leaveOut: 'Leave out',
    changes: (count: number) => `The file changes the penalty or comment of ${plural(count, 'solve')}.`,
    overwrite: (count: number) => `Also overwrite what I changed here, in ${plural(count, 'solve')}`,
    addFound: 'Add to my history',
    tasks: { reading: 'Reading the file…', adding: 'Adding…' },
    cancel: 'Cancel',
    added: (fresh: number, present: number, changed: number) =>
      `${plural(fresh, 'solve')} added${present > 0 ? `; ${grouped(present)} already here` : ''}${changed > 0 ? `, ${grouped(changed)} of them updated` : ''}.`,
  },
  {
    noSolves: '이 세션에는 아직 기록이 없습니다',
    firstSteps: '기록을 재거나 csTimer, Twisty Timer, Cubeast, CubeTime의 기록을 가져오세요.',
    toTimer: '기록 재기',
    current: '현재',
    mean: '평균',
    showAverage: (which, name, time) => `${which} ${name}, ${time}: 기록 목록 보기`,
    copy: '복사',
    trend: '추이',
    trendOf: (run) => (run > 1 ? `점 하나는 ${grouped(run)}개의 평균` : '오래된 것부터'),
    histogram: '분포',
    bin: (from, count) => `${from}부터: ${grouped(count)}개`,
    more: '더 보기',
    manage: '세션 관리',
    newSession: '새 세션',
    add: '추가',
    sessionName: '이 세션의 이름',
    rename: '이름 바꾸기',
    nameTaken: '같은 이름의 세션이 있습니다. 그 세션에 합칠 수 있습니다.',
    mergeInto: '합칠 세션',
    merge: '합치기',
    deleteSession: '이 세션 삭제',
    moveTo: '옮길 세션',
    move: '옮기기',
    undos: (count) => `되돌릴 수 있는 변경 (${grouped(count)})`,
    undo: '되돌리기',
    blocked: '나중에 삭제한 것을 먼저 되살리세요.',
    restore: '되살리기',
    forget: '목록 비우기',
    forgetForGood: '삭제한 기록이 영영 사라집니다.',
    deeds: {
      deleted: (time) => `${time} 기록을 삭제했습니다.`,
      moved: (time, into) => `${time} 기록을 “${into}” 세션으로 옮겼습니다.`,
      sessionDeleted: (name, count) => `“${name}” 세션과 기록 ${grouped(count)}개를 삭제했습니다.`,
      merged: (name, into) => `“${name}” 세션을 “${into}” 세션에 합쳤습니다.`,
      imported: (name, count) => `${name}에서 새 기록 ${grouped(count)}개를 가져왔습니다.`,
      importUndone: (name, count) => `${name} 가져오기를 되돌렸습니다: 기록 ${grouped(count)}개.`,
    },
    files: '가져오기와 내보내기',
    import: '가져오기…',
    backup: '백업',
    notExported: '브라우저 데이터베이스를 읽을 수 없어 아무것도 내보내지 않았습니다.',
    toCsTimer:
      'csTimer에서는 “Import session(s) from other timers”를 고르세요. “Import from file”은 그곳의 세션을 모두 지웁니다.',
    found: (format, solves) => `${format}: 기록 ${grouped(solves)}개`,
    row: (fresh, present) =>
      `새 기록 ${grouped(fresh)}개${present > 0 ? `, 이미 있는 기록 ${grouped(present)}개` : ''}`,
    goesTo: (name) => `“${name}” 세션을 넣을 곳`,
    asNew: (name) => `새 세션 “${name}”`,
    into: (name) => `“${name}” 세션에 넣기`,
    leaveOut: '가져오지 않음',
    changes: (count) => `파일에 따라 기록 ${grouped(count)}개의 페널티나 메모가 바뀝니다.`,
    overwrite: (count) => `여기서 직접 고친 기록 ${grouped(count)}개도 덮어쓰기`,
    addFound: '내 기록에 추가',
    tasks: { reading: '파일을 읽는 중…', adding: '추가하는 중…' },
    cancel: '취소',
    added: (fresh, present, changed) =>
      `${grouped(fresh)}개를 추가했습니다.${present > 0 ? ` ${grouped(present)}개는 이미 있었습니다.` : ''}${changed > 0 ? ` 그중 ${grouped(changed)}개를 고쳤습니다.` : ''}`,
  },
);

export function deedInWords(deed: Deed, language: Language): string {
  const { deeds } = HISTORY_TEXT[language];
  if (deed.kind === 'deleted') return deeds.deleted(formatResult(deed.result));
  if (deed.kind === 'moved') return deeds.moved(formatResult(deed.result), deed.into);
  if (deed.kind === 'merged') return deeds.merged(deed.name, deed.into);
  if (deed.kind === 'session-deleted') return deeds.sessionDeleted(deed.name, deed.count);
  return (deed.kind === 'imported' ? deeds.imported : deeds.importUndone)(deed.name, deed.count);
}
