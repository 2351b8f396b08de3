declare module 'zzfx' {
  export const ZZFX: {
    readonly sampleRate: number;
    /** Made as the module loads. */
    readonly audioContext: AudioContext;
    buildSamples(...parameters: number[]): number[];
  };
}
