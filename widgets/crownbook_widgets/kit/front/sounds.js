// Quiet sounds, made on the spot. Each is a list of knocks: [when, pitch, length].

const SOUNDS = {
  move: [[0, 320, 0.07]],
  roll: [0, 0.05, 0.11, 0.19, 0.28].map((when, at) => [when, 900 - 110 * at, 0.035]),
  end: [523, 659, 784].map((pitch, at) => [0.13 * at, pitch, 0.35]),
};

export function sound(name) {
  window.crownbookAudio ??= new AudioContext();
  const audio = window.crownbookAudio;
  for (const [when, frequency, length] of SOUNDS[name]) {
    const start = audio.currentTime + when;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const level = new GainNode(audio);
    level.gain.setValueAtTime(0.08, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(level).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
