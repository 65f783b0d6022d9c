export { writeBackup, writeCsTimer } from './json-files.ts';
export { writeCsv } from './table-files.ts';
