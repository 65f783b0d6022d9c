// A smart cube without its radio: `write` takes what the app sends, and `onPacket` gets what the cube notifies.
import { faceletsOf, kpuzzle } from './oracle.js';
import { MODELS } from './smart-cube-packets.js';

export class SimulatedCube {
  onPacket = (_packet) => {};
  battery = 87;
  /** Newest first. */
  turns = [];
  /** What has been written to it, decrypted. */
  heard = [];

  /** `model` is a key of MODELS, and `rate` is the speed of its clock against `now`. */
  constructor(model, { scramble = '', rate = 1, serial = 250, now = () => performance.now() } = {}) {
    this.model = MODELS[model];
    this.mac = Buffer.from(this.model.mac?.replaceAll(':', '') ?? '', 'hex').reverse();
    this.pattern = kpuzzle.defaultPattern().applyAlg(scramble);
    Object.assign(this, { rate, serial, now });
  }

  get facelets() {
    return faceletsOf(this.pattern.patternData);
  }

  get clock() {
    return 70_000 + Math.round(this.now() * this.rate);
  }

  write(packet) {
    const plain = this.model.decrypt(packet, this.mac);
    this.heard.push(plain);
    const answer = this.model.answer(this, plain);
    if (answer) this.onPacket(this.model.encrypt(answer, this.mac));
  }

  /** Makes quarter turns at one moment, and sends one packet. */
  turn(...moves) {
    this.onPacket(this.turnUnheard(...moves));
  }

  /** Returns the packet instead, for a test to lose, delay or repeat. */
  turnUnheard(...moves) {
    for (const move of moves) {
      const { clock } = this;
      this.serial = (this.serial + 1) % 256;
      this.pattern = this.pattern.applyMove(move);
      this.turns.unshift({ move, clock, serial: this.serial, gap: clock - (this.turns[0]?.clock ?? 0) });
    }
    return this.model.encrypt(this.model.turn(this, moves.length), this.mac);
  }

  /** Takes x, y, z and w, where x is right, y up and z front. */
  tilt(quaternion) {
    this.onPacket(this.model.encrypt(this.model.tilt(quaternion), this.mac));
  }
}
