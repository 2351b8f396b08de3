import { downloadGame, isDownloadFault } from './app/boot/download';
import { readParameters } from './app/boot/parameters';
import { showFault, showProgress } from './app/boot/splash';
import { missingFeature } from './app/boot/support';
import { pickLanguage, setLanguage } from './ui/i18n';

const parameters = readParameters(location.search);
setLanguage(parameters.language ?? pickLanguage(navigator.languages));

async function boot(): Promise<void> {
  const missing = missingFeature();
  if (missing) return showFault(missing);
  showProgress(0);
  const game = await downloadGame(showProgress).catch((error: unknown) =>
    showFault(isDownloadFault(error) ? 'boot.download' : 'boot.unsupported', error),
  );
  await game?.start(game.havok, parameters).catch((error: unknown) => showFault('boot.crash', error));
}

const ready = boot();
// The rest of the interface is added before `ready` resolves.
if (parameters.debug) Object.assign(window, { tenthGate: { ready } });
