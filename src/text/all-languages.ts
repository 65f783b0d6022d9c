// Importing this loads every language at once. The command and the library do so, since they cannot wait for one.
import { addTranslation, type Tables } from './translatable.ts';

const translations = import.meta.glob<Tables>('./*/index.ts', { eager: true, import: 'default' });

for (const [path, tables] of Object.entries(translations)) addTranslation(path, tables);
