export { writeCsTimer } from './formats/cstimer-export.ts';
export { writeBackup } from './formats/cubist-backup.ts';
export { writeCsv } from './formats/cubist-csv.ts';
