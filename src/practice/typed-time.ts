import { DNF, PLUS_TWO, type Solve } from './solve.ts';

const CLOCK = /^(?:(?:(\d{1,2}):)?(\d{1,2}):)?(\d{1,4})(?:[.,](\d{1,3}))?$/;
const WITH_PENALTY = /^(?:(dnf) ?\(?([\d:.,]*)\)?|([\d:.,]+) ?(\+2?)?)$/i;

/**
 * A time as it is read off a stackmat. Bare digits end in hundredths, so `1234` is 12.34 and `10250` is 1:02.50.
 * `14.34+` has its two seconds added already, as results are written; `12.34+2` has not.
 */
export function readTypedTime(typed: string): Pick<Solve, 'ms' | 'penalty'> | undefined {
  const [, dnf, dnfTime, time, plus] = WITH_PENALTY.exec(typed.normalize('NFKC').trim()) ?? [];
  if (dnf && !dnfTime) return { ms: 0, penalty: DNF };
  const ms = millisecondsOf(dnfTime ?? time ?? '') - (plus === '+' ? PLUS_TWO : 0);
  if (!(ms >= 10)) return undefined;
  if (dnf) return { ms, penalty: DNF };
  return { ms, penalty: plus ? PLUS_TWO : 0 };
}

function millisecondsOf(text: string): number {
  const clock = /^\d{1,8}$/.test(text) ? punctuated(text) : text;
  const [, hours = 0, minutes = 0, seconds, fraction = ''] = CLOCK.exec(clock) ?? [];
  if (text.includes(':') && Number(seconds) >= 60) return NaN;
  const whole = 3600 * Number(hours) + 60 * Number(minutes) + Number(seconds);
  return 1000 * whole + Number(fraction.padEnd(3, '0'));
}

function punctuated(digits: string): string {
  return digits.padStart(8, '0').replace(/(..)(..)(..)(..)/, '$1:$2:$3.$4');
}
