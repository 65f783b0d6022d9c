import { cbc } from '@noble/ciphers/aes.js';
import { hexToBytes } from '@noble/ciphers/utils.js';
import type { Driver } from '../driver.ts';
import { bytesOfMac, type Mac } from '../mac.ts';
import { padded } from './fields.ts';

const BLOCK = 16;

/** In hexadecimal. */
export interface Secret {
  readonly key: string;
  readonly iv: string;
}

/** GAN's and MoYu's AES: the MAC is added to the secret, and a packet's first and last blocks overlap. */
export class SaltedCipher {
  private readonly key: Uint8Array;
  private readonly iv: Uint8Array;

  constructor(
    secret: Secret,
    mac: Mac | undefined,
    private readonly packetLength: number,
  ) {
    const salt = mac ? bytesOfMac(mac) : [];
    const salted = (hex: string): Uint8Array =>
      hexToBytes(hex).map((byte, at) => (byte + (salt[at] ?? 0)) % 255);
    this.key = salted(secret.key);
    this.iv = salted(secret.iv);
  }

  encrypt(bytes: readonly number[]): Uint8Array {
    return this.transform('encrypt', padded(bytes, this.packetLength), [0, this.packetLength - BLOCK]);
  }

  /** Makes a reader of encrypted packets, which passes over any that has been cut short. */
  reader(readPlain: Driver['read']): Driver['read'] {
    return (packet) =>
      packet.length < this.packetLength
        ? []
        : readPlain(this.transform('decrypt', packet, [packet.length - BLOCK, 0]));
  }

  private transform(way: 'encrypt' | 'decrypt', packet: Uint8Array, starts: number[]): Uint8Array {
    const result = Uint8Array.from(packet);
    for (const start of new Set(starts)) {
      const cipher = cbc(this.key, this.iv, { disablePadding: true });
      result.set(cipher[way](result.slice(start, start + BLOCK)), start);
    }
    return result;
  }
}
