import { bytesToHex, hexToBytes } from '@noble/ciphers/utils.js';

/** A Bluetooth address, written as `CF:30:16:00:A3:88`. Most cubes cannot be read without theirs. */
export type Mac = string;

/** Takes six pairs of hexadecimal digits in either case, with or without marks between them. */
export function readMac(text: string): Mac | undefined {
  const digits = text.replaceAll(/[\s:.-]/g, '').toUpperCase();
  return /^[\dA-F]{12}$/.test(digits) ? digits.match(/../g)?.join(':') : undefined;
}

/** Cubes send and expect an address with its last byte first. */
export function bytesOfMac(mac: Mac): Uint8Array {
  return hexToBytes(mac.replaceAll(':', '')).reverse();
}

export function macOfBytes(bytes: Uint8Array): Mac | undefined {
  return readMac(bytesToHex(bytes.toReversed()));
}
