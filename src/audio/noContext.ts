// ZzFX opens an audio context as it loads. A worker has none, and building samples needs none.
Object.assign(globalThis, { AudioContext: class {} });
