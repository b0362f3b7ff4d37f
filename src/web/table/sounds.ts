// Every sound is synthesised, so there is nothing to download.

const OPEN_DELAY_MS = 100;

let context: AudioContext | undefined;
let hiss: AudioBuffer | undefined;

/** Browsers let sound start only during a tap or key press, so call this from one. */
export function unlock(): void {
  // Opening the audio device is slow, so it waits until the tap has been shown.
  if (context === undefined) setTimeout(() => (context ??= new AudioContext()), OPEN_DELAY_MS);
  else if (context.state !== "running") void context.resume();
}

function envelope(audio: AudioContext, at: number, seconds: number, volume: number): GainNode {
  const node = audio.createGain();
  node.gain.setValueAtTime(0, at);
  node.gain.linearRampToValueAtTime(volume, at + 0.006);
  node.gain.exponentialRampToValueAtTime(0.001, at + seconds);
  node.connect(audio.destination);
  return node;
}

/** Paper on felt: a short burst of filtered noise. */
function brush(audio: AudioContext, at: number, hertz: number, seconds: number, volume: number): void {
  if (hiss === undefined) {
    hiss = audio.createBuffer(1, audio.sampleRate / 4, audio.sampleRate);
    hiss.copyToChannel(
      Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  const source = new AudioBufferSourceNode(audio, { buffer: hiss });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency: hertz, Q: 0.9 });
  source.connect(filter).connect(envelope(audio, at, seconds, volume));
  source.start(at);
}

/** Notes are semitones from the A above middle C, `gap` seconds apart. */
function tune(
  audio: AudioContext,
  at: number,
  notes: readonly number[],
  gap: number,
  type: OscillatorType = "triangle",
): void {
  notes.forEach((note, index) => {
    const start = at + index * gap;
    const seconds = index === notes.length - 1 ? 0.45 : 0.22;
    const voice = new OscillatorNode(audio, { type, frequency: 440 * 2 ** (note / 12) });
    voice.connect(envelope(audio, start, seconds, type === "sawtooth" ? 0.06 : 0.15));
    voice.start(start);
    voice.stop(start + seconds);
  });
}

function riffle(audio: AudioContext, at: number, count: number, gap: number): void {
  for (let card = 0; card < count; card++) brush(audio, at + card * gap, 2600 + (card % 3) * 500, 0.08, 0.22);
}

/** `size` is the number of cards, or the damage. */
const SOUNDS = {
  play: (audio, at) => brush(audio, at + 0.1, 1300, 0.1, 0.6),
  draw: (audio, at, size) => riffle(audio, at, Math.min(size, 10), 0.07),
  shuffle: (audio, at) => riffle(audio, at, 14, 0.04),
  attack: (audio, at, size) =>
    tune(
      audio,
      at + 0.1,
      [-17, -11].map((note) => note + Math.min(size, 20)),
      0.09,
      "sawtooth",
    ),
  defend: (audio, at) => tune(audio, at + 0.1, [19, 26], 0.03, "sine"),
  trick: (audio, at) => tune(audio, at + 0.1, [10, 5, 10], 0.06, "sine"),
  call: (audio, at) => tune(audio, at, [7, 12, 19], 0.08),
  caught: (audio, at) => tune(audio, at, [0, -1, -6], 0.11, "sawtooth"),
  turn: (audio, at) => tune(audio, at + 0.3, [3, 10], 0.11, "sine"),
  refused: (audio, at) => tune(audio, at, [-14, -16], 0.08),
  win: (audio, at) => tune(audio, at + 0.4, [3, 7, 10, 15, 10, 15, 19], 0.12),
  end: (audio, at) => tune(audio, at + 0.4, [7, 3, -2], 0.18),
} satisfies Record<string, (audio: AudioContext, at: number, size: number) => void>;

export type Sound = keyof typeof SOUNDS;

export function playSound(sound: Sound, size: number): void {
  // A suspended context would keep the sounds, and let them all out at once later.
  if (context?.state === "running") SOUNDS[sound](context, context.currentTime, size);
}
