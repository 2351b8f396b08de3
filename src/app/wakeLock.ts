/** Keeps the screen on during play: a gamepad's buttons, or a replay, do not tell the system that someone is there. */
export class WakeLock {
  private wanted = false;
  private lock: Promise<WakeLockSentinel | null> | null = null;

  constructor() {
    // The browser lets go of the lock whenever the page is hidden.
    document.addEventListener('visibilitychange', () => this.hold(false));
  }

  hold(wanted: boolean): void {
    if (wanted === this.wanted) return;
    this.wanted = wanted;
    void this.lock?.then((lock) => lock?.release()).catch(() => {});
    // It is refused on a low battery, and missing on an insecure address.
    this.lock = wanted ? (navigator.wakeLock?.request('screen').catch(() => null) ?? null) : null;
  }
}
