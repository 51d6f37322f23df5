import { sound } from "./preferences.ts";

/** In seconds and hertz. A phone's speaker gives little below 400 Hz. */
interface Note {
  readonly at: number;
  readonly pitch: number;
  readonly lasts: number;
  readonly wave?: OscillatorType;
}

/** In step with show.css: the shard rings and breaks, the dice knock twice, and the total rises. */
const SPEND: readonly Note[] = [
  { at: 0.28, pitch: 2093, lasts: 0.35 },
  { at: 0.3, pitch: 3136, lasts: 0.25 },
  { at: 0.52, pitch: 415, lasts: 0.08, wave: "triangle" },
  { at: 0.64, pitch: 494, lasts: 0.07, wave: "triangle" },
  { at: 0.74, pitch: 587, lasts: 0.3 },
  { at: 0.84, pitch: 740, lasts: 0.3 },
  { at: 0.94, pitch: 880, lasts: 0.6 },
];
const CHIME: readonly Note[] = [{ at: 0, pitch: 880, lasts: 0.6 }];
const VOLUME = 0.2;
/** A note that starts at full volume clicks. */
const ATTACK = 0.004;
/** Two views of one spend on a page make one sound, and so do spends that come together. */
const APART = 500;

let audio: AudioContext | undefined;
let lastPlayed = -Infinity;

/** It is slow, so it is done ahead of any tap. A browser lets it play only once the page has been tapped. */
export function openSpeaker(): void {
  audio ??= new AudioContext();
}

export function prepareSound(): void {
  if (sound.peek()) openSpeaker();
}

export function wakeSound(): void {
  if (audio && audio.state !== "running") void audio.resume();
}

function play(notes: readonly Note[]): void {
  if (audio?.state !== "running") return;
  for (const { at, pitch, lasts, wave } of notes) {
    const start = audio.currentTime + at;
    const tone = new OscillatorNode(audio, { type: wave, frequency: pitch });
    const level = new GainNode(audio, { gain: 0 });
    level.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(VOLUME, start + ATTACK)
      .exponentialRampToValueAtTime(0.0005, start + lasts);
    tone.connect(level).connect(audio.destination);
    tone.start(start);
    tone.stop(start + lasts);
  }
}

export function playSpend(): void {
  if (!sound.peek() || performance.now() - lastPlayed < APART) return;
  lastPlayed = performance.now();
  play(SPEND);
}

export function playChime(): void {
  play(CHIME);
}
