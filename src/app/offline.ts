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
    // Without the query, so that a link's seed does not start its run again.
    location.replace(location.pathname);
  }, CHECK_MS);
}
