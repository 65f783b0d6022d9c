/** Isolation is not enough: WebKitGTK grants it, and has no shared memory all the same. */
export const CAN_SHARE_MEMORY: boolean = globalThis.crossOriginIsolated && 'SharedArrayBuffer' in globalThis;
