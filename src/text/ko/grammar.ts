import { grammarOf } from '../grammar.ts';

// Korean nouns have no plural. Lists are joined by commas, since Intl's 및 is too formal for a lesson.
export const { number } = grammarOf('ko');
