const CHECK_MS = 1000;

/** Caches the game for offline play. A new version waits until this tab rests on the title screen. */
export async function keepOffline(isResting: () => boolean): Promise<void> {
  const workers = navigator.serviceWorker;
  const registration = await workers.register('./sw.js');
  let outdated = false;
  let controller = workers.controller;
  workers.addEventListener('controllerchange', () => {
    // The first worker to take control serves this very version.
    outdated ||= controller !== null;
    controller = workers.controller;
  });
  const timer = setInterval(() => {
    if (!isResting()) return;
    if (workers.controller) registration.waiting?.postMessage({ type: 'SKIP_WAITING' });
    if (!outdated) return;
    clearInterval(timer);
    // The title screen's address has lost any link's run, so only such things as its language come back.
    location.reload();
  }, CHECK_MS);
}
