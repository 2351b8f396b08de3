export interface Quality {
  /** The most pixels of the 3D picture for each CSS pixel. The GUI always has all of the screen's. */
  readonly maxPixelRatio: number;
  /** The share of particles emitted. */
  readonly density: number;
  readonly wrecks: number;
  /** Whether it has light for each pixel, moving lights, fine details and post-processing. */
  readonly lit: boolean;
  readonly multisampled: boolean;
}

/** From best to cheapest. */
export const QUALITY_STEPS: readonly Quality[] = [
  { maxPixelRatio: 3, density: 1, wrecks: 14, lit: true, multisampled: true },
  { maxPixelRatio: 1.5, density: 0.8, wrecks: 10, lit: true, multisampled: false },
  { maxPixelRatio: 1, density: 0.55, wrecks: 6, lit: true, multisampled: false },
  { maxPixelRatio: 0.75, density: 0.35, wrecks: 2, lit: false, multisampled: false },
];

const WINDOW_MS = 1500;
const SLOW_FRAME_MS = 22;
const SMOOTH_FRAME_MS = 18;
/** No frame counts for more, so that one gap, such as a hidden tab, cannot pass for a slow device. */
const LONGEST_FRAME_MS = 250;
const FIRST_PATIENCE_WINDOWS = 6;
const CAPPED_FRAME_MS = 1000 / 30;
const CAP_TOLERANCE_MS = 1;

/**
 * Picks a quality step from frame times. Each step up that fails doubles the wait before the next, so it cannot flicker.
 * A phone that saves power shows 30 frames a second whatever is drawn. If even the cheapest step runs at just that rate,
 * frames are judged against it until a faster one comes.
 */
export class QualityGovernor {
  step = 0;
  private totalMs = 0;
  private frames = 0;
  private smoothWindows = 0;
  private patience = FIRST_PATIENCE_WINDOWS;
  private lastChangeWasUp = false;
  private isCapped = false;

  record(frameMs: number): void {
    this.totalMs += Math.min(frameMs, LONGEST_FRAME_MS);
    this.frames++;
    if (this.totalMs < WINDOW_MS) return;
    const meanMs = this.allowForCap(this.totalMs / this.frames);
    this.totalMs = 0;
    this.frames = 0;
    this.smoothWindows = meanMs < SMOOTH_FRAME_MS ? this.smoothWindows + 1 : 0;
    if (meanMs > SLOW_FRAME_MS && this.step < QUALITY_STEPS.length - 1) {
      if (this.lastChangeWasUp) this.patience *= 2;
      this.lastChangeWasUp = false;
      this.step++;
    } else if (this.smoothWindows >= this.patience && this.step > 0) {
      this.lastChangeWasUp = true;
      this.smoothWindows = 0;
      this.step--;
    }
  }

  private allowForCap(meanMs: number): number {
    if (meanMs < CAPPED_FRAME_MS - CAP_TOLERANCE_MS) this.isCapped = false;
    else if (meanMs < CAPPED_FRAME_MS + CAP_TOLERANCE_MS && this.step === QUALITY_STEPS.length - 1) this.isCapped = true;
    return this.isCapped ? meanMs / 2 : meanMs;
  }
}
