/** A value, or the reason why there is none. Reasons are data; `text/` puts them into words. */
export type Result<Value, Reason> = { ok: true; value: Value } | { ok: false; error: Reason };

export function success<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function failure<const Reason>(error: Reason): Result<never, Reason> {
  return { ok: false, error };
}
