// Quiet sounds, made on the spot.
import { settings } from "./settings.js";

const VOLUME = 0.06;

/**
 * A wave, the seconds from note to note, and the notes in hertz. A pair slides from one to the other.
 * @type {Record<string, [OscillatorType, number, ...(number | [number, number])[]]>}
 */
const TUNES = {
  distance: ["triangle", 0.35, [110, 240]],
  hazard: ["triangle", 0.14, 311, [233, 150]],
  remedy: ["sine", 0.09, 523, 784],
  safety: ["sine", 0.09, 523, 659, 1047],
  discard: ["triangle", 0.06, [260, 160]],
  coup: ["triangle", 0.11, 392, 523, 659, 784, 659, 1047],
  tow: ["square", 0.14, 392, 392],
  reshuffle: ["triangle", 0.05, 300, 360, 280, 380, 260, 400],
  turn: ["sine", 0.1, 880],
  hurry: ["sine", 0.12, 988, 988],
  finish: ["triangle", 0.13, 523, 659, 784],
  win: ["triangle", 0.15, 523, 523, 659, 784, 659, 784, 1047],
};

/** @type {AudioContext | undefined} */
let audio;

/** Opening the sound device takes a while, which the first tap should not wait for. */
const prepare = () => (audio ??= settings.sound ? new AudioContext() : undefined);

/** Browsers allow sound only after a tap or a key. */
function wake() {
  if (settings.sound && prepare()?.state !== "running") audio?.resume().catch(() => {});
}

/** @param {string} name */
export function sound(name) {
  if (!settings.sound || audio?.state !== "running" || !TUNES[name]) return;
  const [type, beat, ...notes] = TUNES[name];
  for (const [index, note] of notes.entries()) {
    const [from, to] = Array.isArray(note) ? note : [note, note];
    const start = audio.currentTime + index * beat;
    const end = start + beat + 0.15;
    const wave = new OscillatorNode(audio, { type });
    const loudness = new GainNode(audio, { gain: 0 });
    wave.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
    loudness.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.015).exponentialRampToValueAtTime(0.001, end);
    wave.connect(loudness).connect(audio.destination);
    wave.start(start);
    wave.stop(end);
  }
}

document.addEventListener("click", wake);
setTimeout(prepare);
