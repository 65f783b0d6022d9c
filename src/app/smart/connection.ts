import { batch, computed, signal } from '@preact/signals-core';
import { type Cube, SOLVED } from '../../cube/cube.ts';
import { brandOf, macFromAdvertisement, macsFromName } from '../../smart-cube/brands.ts';
import { type Mac, readMac } from '../../smart-cube/mac.ts';
import { CONNECTION_TEXT, type Trouble } from '../../text/en/connection.ts';
import type { Needs } from '../context.ts';
import type { Stop } from '../ports.ts';
import type { Chosen, Peripheral } from './bluetooth-port.ts';
import { KnownCubes } from './known-cubes.ts';
import { CubeReader, type ReaderListener } from './reader.ts';

export type LinkState = 'off' | 'connecting' | 'connected';
type Phase = 'off' | 'connecting' | 'asking-mac' | 'checking-mac' | 'reconnecting' | 'connected';

const ADVERTISEMENT_MS = 2000;
/** The pauses before each try at a cube that has dropped out. */
const RETRY_MS = [500, 1000, 2000, 4000, 8000, 15_000];
const BANNER = 'smart-cube';

/** Connects the cube that was chosen, keeps it connected, and tells `SmartCube` what it does. */
export class Connection {
  readonly phase = signal<Phase>('off');
  readonly state = computed((): LinkState => {
    const phase = this.phase.value;
    return phase === 'off' || phase === 'connected' ? phase : 'connecting';
  });
  readonly name = signal('');
  readonly battery = signal<number | undefined>();
  readonly trouble = signal<Trouble | undefined>();
  private readonly known: KnownCubes;
  private device: Peripheral | undefined;
  private reader: CubeReader | undefined;
  private mac: Mac | undefined;
  private retries = 0;
  private stopRetrying: Stop | undefined;

  constructor(
    private readonly needs: Needs<'smartCube' | 'messages' | 'time' | 'stored' | 'privateStorage'>,
  ) {
    this.known = new KnownCubes(needs);
  }

  async connect(choice: Chosen): Promise<void> {
    if (!choice.ok) return choice.error === 'cancelled' ? undefined : this.giveUp(choice.error);
    const device = choice.value;
    this.begin(device, 'connecting');
    const macs = await this.likelyMacs(device);
    if (this.device !== device) return;
    if (macs.length > 0) this.read(macs);
    else this.askForMac();
  }

  /** Takes up the cube that this tab had before a reload. */
  resume(devices: readonly Peripheral[]): void {
    const device = devices.find(({ name }) => name === this.known.nameInUse);
    if (!device || this.phase.value !== 'off') return;
    this.begin(device, 'reconnecting');
    this.read([this.known.macOf(device.name)]);
  }

  enterMac(text: string): void {
    const mac = readMac(text);
    if (this.phase.value !== 'asking-mac') return;
    this.trouble.value = mac ? undefined : 'not-a-mac';
    if (!mac) return;
    this.phase.value = 'checking-mac';
    this.read([mac]);
  }

  /** The cube in the hands is really this one, whatever it thinks. */
  correct(cube: Cube): void {
    const session = this.reader?.session;
    if (!session || !this.device || this.phase.value !== 'connected') return;
    session.correct(cube);
    this.known.remember(this.device.name, this.mac, session.offset);
    this.needs.messages.showToast((language) => CONNECTION_TEXT[language].corrected);
  }

  disconnect(): void {
    this.stopRetrying?.();
    this.reader?.close();
    this.device = undefined;
    this.known.nameInUse = undefined;
    this.needs.messages.closeBanner(BANNER);
    this.loseCube('off');
  }

  private begin(device: Peripheral, phase: Phase): void {
    this.disconnect();
    this.device = device;
    this.mac = this.known.macOf(device.name);
    this.retries = 0;
    this.name.value = device.name.trim();
    this.phase.value = phase;
  }

  /** For a cube that needs no MAC, the one way to try is with none. */
  private async likelyMacs(device: Peripheral): Promise<(Mac | undefined)[]> {
    const brand = brandOf(device.name);
    if (!brand?.mac) return [undefined];
    const advertised = macFromAdvertisement(brand, await device.advertisement(ADVERTISEMENT_MS));
    return [...new Set([advertised, this.mac, ...macsFromName(device.name)])].filter(Boolean);
  }

  private read(macs: readonly (Mac | undefined)[]): void {
    const { device } = this;
    if (!device) return;
    const offset = this.known.offsetOf(device.name);
    this.reader = new CubeReader({ device, offset, time: this.needs.time, listener: this.listener(device) });
    void this.reader.open(brandOf(device.name)?.protocols ?? [], macs);
  }

  private listener({ name }: Peripheral): ReaderListener {
    const { smartCube } = this.needs;
    return {
      ready: (cube, mac) => this.succeed(name, cube, mac),
      failed: (cause) => this.fail(cause),
      turned: (turn) => smartCube.turned(turn),
      jumped: (cube, at) => smartCube.became(cube, at),
      gyro: (quaternion) => smartCube.tilted(quaternion),
      battery: (percent) => {
        this.battery.value = percent;
      },
    };
  }

  private succeed(name: string, cube: Cube, mac: Mac | undefined): void {
    const { messages, smartCube } = this.needs;
    this.known.remember(name, mac, this.reader?.session?.offset ?? SOLVED);
    this.known.nameInUse = name;
    this.mac = mac;
    this.retries = 0;
    batch(() => {
      if (messages.sheet.value?.name === 'smart-cube') messages.closeSheet();
      messages.closeBanner(BANNER);
      this.phase.value = 'connected';
      smartCube.became(cube);
      messages.showToast((language) => CONNECTION_TEXT[language].connectedTo(name.trim()));
    });
  }

  private fail(cause: Parameters<ReaderListener['failed']>[0]): void {
    const phase = this.phase.value;
    if (cause === 'lost' || phase === 'reconnecting') this.retry();
    else if (phase === 'checking-mac') this.askForMac(cause === 'unreadable' ? 'wrong-mac' : cause);
    else if (cause === 'unreadable' && brandOf(this.name.value)?.mac) this.askForMac();
    else this.giveUp(cause);
  }

  private retry(): void {
    const pause = RETRY_MS.at(this.retries++);
    if (pause === undefined) this.disconnect();
    else {
      this.loseCube('reconnecting');
      this.stopRetrying = this.needs.time.later(() => this.read([this.mac]), pause);
    }
    const news = pause === undefined ? 'gone' : 'droppedOut';
    this.needs.messages.showBanner({ name: BANNER, phrase: (language) => CONNECTION_TEXT[language][news] });
  }

  private askForMac(trouble?: Trouble): void {
    this.phase.value = 'asking-mac';
    this.trouble.value = trouble;
    this.needs.messages.openSheet('smart-cube');
  }

  private giveUp(trouble: Trouble): void {
    this.disconnect();
    this.trouble.value = trouble;
    this.needs.messages.openSheet('smart-cube');
  }

  private loseCube(phase: Phase): void {
    batch(() => {
      this.phase.value = phase;
      this.battery.value = undefined;
      this.trouble.value = undefined;
      if (this.needs.smartCube.isConnected.value) this.needs.smartCube.became(undefined);
    });
  }
}
