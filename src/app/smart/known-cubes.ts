import * as v from 'valibot';
import { type Cube, facelets } from '../../cube/cube.ts';
import { readFacelets } from '../../cube/legality.ts';
import type { Mac } from '../../smart-cube/mac.ts';
import type { Needs } from '../context.ts';
import type { Stored } from '../storage/stored.ts';

const KNOWN = v.object({
  version: v.literal(1),
  macs: v.array(v.object({ name: v.string(), mac: v.string() })),
  offsets: v.optional(v.array(v.object({ name: v.string(), facelets: v.string() }))),
});
const IN_USE = v.object({ version: v.literal(1), name: v.optional(v.string()) });

/** What is remembered of smart cubes, by their names. */
export class KnownCubes {
  private readonly known: Stored<v.InferOutput<typeof KNOWN>>;
  private readonly inUse: Stored<v.InferOutput<typeof IN_USE>>;

  constructor({ stored, privateStorage }: Needs<'stored' | 'privateStorage'>) {
    this.known = stored('cubist.smart-cubes', (data) => v.parse(KNOWN, data));
    this.inUse = stored('cubist.smart-cube', (data) => v.parse(IN_USE, data), privateStorage);
  }

  macOf(name: string): Mac | undefined {
    return this.known.load()?.macs.find((known) => known.name === name)?.mac;
  }

  /** The correction of a cube that is wrong about itself. */
  offsetOf(name: string): Cube | undefined {
    const read = readFacelets(
      this.known.load()?.offsets?.find((known) => known.name === name)?.facelets ?? '',
    );
    return read.ok ? read.value : undefined;
  }

  remember(name: string, mac: Mac | undefined, offset: Cube): void {
    const { macs = [], offsets = [] } = this.known.load() ?? {};
    const isOther = (known: { name: string }): boolean => known.name !== name;
    this.known.save({
      version: 1,
      macs: [...macs.filter(isOther), ...(mac ? [{ name, mac }] : [])],
      offsets: [...offsets.filter(isOther), { name, facelets: facelets(offset) }],
    });
  }

  /** The cube that this tab is connected to, or was before a reload. */
  get nameInUse(): string | undefined {
    return this.inUse.load()?.name;
  }

  set nameInUse(name: string | undefined) {
    if (name !== this.nameInUse) this.inUse.save({ version: 1, name });
  }
}
