import type { CubeTextError } from '../../notation/cube-text.ts';
import type { NotationError } from '../../notation/errors.ts';
import { cubeTextMessage } from '../../text/errors.ts';
import type { Language } from '../../text/language.ts';

/** Why a service gave no answer, as the command and the library tell it. */
export interface ReportError {
  readonly code: string;
  readonly message: string;
  /** Set for bad notation, so that the caller can point at the place. */
  readonly notation?: NotationError;
}

export function reportErrorOf(fault: CubeTextError, language: Language): ReportError {
  const notation = fault.kind === 'notation' ? fault.error : undefined;
  return { code: fault.error.code, message: cubeTextMessage(fault, language), notation };
}
