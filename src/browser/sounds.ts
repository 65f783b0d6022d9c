import type { Sound } from '../app/ports.ts';

/** Each sound's notes, in hertz. */
const NOTES: Record<Sound, readonly number[]> = {
  ready: [660, 880],
  slip: [220],
  'first-call': [740],
  'second-call': [740, 740],
  stop: [660, 880, 1320],
};
const NOTE_SECONDS = 0.12;
const LOUDNESS = 0.2;

let audio: AudioContext | undefined;

export function playSound(sound: Sound): void {
  audio ??= new AudioContext();
  void audio.resume();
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
