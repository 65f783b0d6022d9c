import type { Protocol } from './driver.ts';
import { GAN_GEN2, GAN_GEN3, GAN_GEN4 } from './drivers/gan.ts';
import { GOCUBE } from './drivers/gocube.ts';
import { MOYU } from './drivers/moyu.ts';
import { QIYI } from './drivers/qiyi.ts';
import { type Mac, macOfBytes, readMac } from './mac.ts';

export interface Brand {
  readonly name: string;
  readonly namePrefixes: readonly string[];
  /** A cube speaks the one whose service it has. */
  readonly protocols: readonly Protocol[];
  /** The ids under which its advertisements may hold its MAC. */
  readonly manufacturerIds: readonly number[];
  /** None where the cube can be read without its MAC. */
  readonly mac?: {
    /** What may come before the last four digits of the cube's name. */
    readonly prefixes: readonly string[];
    readonly inAdvertisement: (data: Uint8Array) => Uint8Array;
  };
}

const idsEndingIn = (low: number): number[] => Array.from({ length: 256 }, (_, high) => high * 256 + low);

export const BRANDS: readonly Brand[] = [
  {
    name: 'GAN',
    namePrefixes: ['GAN', 'MG', 'AiCube'],
    protocols: [GAN_GEN2, GAN_GEN3, GAN_GEN4],
    manufacturerIds: idsEndingIn(1),
    mac: { prefixes: [], inAdvertisement: (data) => data.subarray(0, 9).subarray(-6) },
  },
  {
    name: 'MoYu',
    namePrefixes: ['WCU_MY3'],
    protocols: [MOYU],
    manufacturerIds: idsEndingIn(0),
    mac: { prefixes: ['CF301600', 'CF301601', 'CF301602'], inAdvertisement: (data) => data.subarray(-6) },
  },
  {
    name: 'QiYi',
    namePrefixes: ['QY-QYSC', 'XMD-TornadoV4'],
    protocols: [QIYI],
    manufacturerIds: [0x0504],
    mac: {
      prefixes: ['CCA30000', 'CCA30001', 'CCA20000', 'CCA60000'],
      inAdvertisement: (data) => data.subarray(0, 6),
    },
  },
  { name: 'GoCube', namePrefixes: ['GoCube', 'Rubiks'], protocols: [GOCUBE], manufacturerIds: [] },
];

export function brandOf(name: string): Brand | undefined {
  return BRANDS.find(({ namePrefixes }) => namePrefixes.some((prefix) => name.startsWith(prefix)));
}

/** The addresses that a cube of this name may have, the likeliest first. */
export function macsFromName(name: string): Mac[] {
  const prefixes = brandOf(name)?.mac?.prefixes ?? [];
  return prefixes.flatMap((prefix) => readMac(prefix + name.trim().slice(-4)) ?? []);
}

export function macFromAdvertisement(
  brand: Brand,
  manufacturerData: ReadonlyMap<number, DataView>,
): Mac | undefined {
  const view = brand.manufacturerIds.map((id) => manufacturerData.get(id)).find(Boolean);
  if (!view || !brand.mac) return undefined;
  return macOfBytes(brand.mac.inAdvertisement(new Uint8Array(view.buffer, view.byteOffset, view.byteLength)));
}
