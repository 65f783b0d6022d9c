import type { Sound } from '../app/ports.ts';
import { seededRandom } from '../solve/random.ts';

/** Each sound's notes, in hertz. */
const NOTES: Record<Exclude<Sound, 'turn'>, readonly number[]> = {
  ready: [660, 880],
  slip: [220],
  'first-call': [740],
  'second-call': [740, 740],
  stop: [660, 880, 1320],
};
const NOTE_SECONDS = 0.12;
const LOUDNESS = 0.2;

/** A turn is a short click over a low knock: noise, through a filter for each. */
const TURN_PARTS = [
  { hertz: 1900, Q: 1.4, loudness: 0.22, seconds: 0.03 },
  { hertz: 420, Q: 2.5, loudness: 0.8, seconds: 0.08 },
];
/** Turns that follow sooner than this are softer, so that a fast run is no louder than one turn. */
const FULL_TURN_GAP_SECONDS = 0.25;

let audio: AudioContext | undefined;
let turnNoise: AudioBuffer | undefined;
let lastTurnAt = -Infinity;

export function playSound(sound: Sound): void {
  audio ??= new AudioContext();
  void audio.resume();
  if (sound === 'turn') return playTurn(audio);
  for (const [at, frequency] of NOTES[sound].entries())
    playNote(audio, frequency, audio.currentTime + at * NOTE_SECONDS);
}

function playNote(context: AudioContext, frequency: number, start: number): void {
  const note = new OscillatorNode(context, { type: 'triangle', frequency });
  const volume = new GainNode(context);
  volume.gain.setValueAtTime(LOUDNESS, start).linearRampToValueAtTime(0, start + NOTE_SECONDS);
  note.connect(volume).connect(context.destination);
  note.start(start);
  note.stop(start + NOTE_SECONDS);
}

function playTurn(context: AudioContext): void {
  const start = context.currentTime;
  const strength = Math.sqrt(Math.min(1, (start - lastTurnAt) / FULL_TURN_GAP_SECONDS));
  lastTurnAt = start;
  turnNoise ??= noise(context);
  // No two turns sound quite alike.
  const source = new AudioBufferSourceNode(context, { buffer: turnNoise, detune: 200 * Math.random() });
  for (const { hertz, Q, loudness, seconds } of TURN_PARTS) {
    const filter = new BiquadFilterNode(context, { type: 'bandpass', frequency: hertz, Q });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(loudness * strength, start + 0.003)
      .setTargetAtTime(0, start + 0.003, seconds / 5);
    source.connect(filter).connect(volume).connect(context.destination);
  }
  source.start(start);
}

/** Always the same, since so short a burst of fresh noise would vary widely in loudness. */
function noise(context: AudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, 0.1 * context.sampleRate, context.sampleRate);
  const random = seededRandom(1);
  buffer.copyToChannel(
    new Float32Array(buffer.length).map(() => random(2001) / 1000 - 1),
    0,
  );
  return buffer;
}
