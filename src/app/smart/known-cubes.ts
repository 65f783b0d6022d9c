import * as v from 'valibot';
import type { Cube } from '../../cube/cube.ts';
import type { Mac } from '../../smart-cube/mac.ts';
import type { Needs } from '../context.ts';
import type { Stored } from '../storage/stored.ts';

const MACS = v.object({
  version: v.literal(1),
  macs: v.array(v.object({ name: v.string(), mac: v.string() })),
});
const IN_USE = v.object({ version: v.literal(1), name: v.optional(v.string()) });

/** What is remembered of smart cubes, by their names. */
export class KnownCubes {
  /** Corrections of cubes' ideas of themselves. A cube's own app may reset it, so they last only for this visit. */
  readonly offsets = new Map<string, Cube>();
  private readonly macs: Stored<v.InferOutput<typeof MACS>>;
  private readonly inUse: Stored<v.InferOutput<typeof IN_USE>>;

  constructor({ stored, privateStorage }: Needs<'stored' | 'privateStorage'>) {
    this.macs = stored('cubist.smart-cubes', (data) => v.parse(MACS, data));
    this.inUse = stored('cubist.smart-cube', (data) => v.parse(IN_USE, data), privateStorage);
  }

  macOf(name: string): Mac | undefined {
    return this.macs.load()?.macs.find((known) => known.name === name)?.mac;
  }

  remember(name: string, mac: Mac): void {
    const others = this.macs.load()?.macs.filter((known) => known.name !== name) ?? [];
    this.macs.save({ version: 1, macs: [...others, { name, mac }] });
  }

  /** The cube that this tab is connected to, or was before a reload. */
  get nameInUse(): string | undefined {
    return this.inUse.load()?.name;
  }

  set nameInUse(name: string | undefined) {
    if (name !== this.nameInUse) this.inUse.save({ version: 1, name });
  }
}
