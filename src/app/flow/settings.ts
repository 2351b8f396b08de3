import { isBindable, rebind } from '../../input/keyboard';
import type { KeyBindings } from '../../storage/settings';
import { t } from '../../ui/i18n';
import { keyName } from '../../ui/keyNames';
import { messagePage } from '../../ui/screens/dialog';
import { settingsScreen } from '../../ui/screens/settings';
import type { App } from '../app';
import { exportEverything } from '../files';
import { pickFile } from './imports';

function askForKey(app: App, action: keyof KeyBindings): void {
  const { keyboard } = app.controls;
  let refused: string | null = null;
  const close = (): void => {
    keyboard.capture = null;
    app.close();
  };
  keyboard.capture = (code) => {
    if (isBindable(code)) void app.vault.changeSettings({ keys: rebind(app.vault.settings.keys, action, code) });
    if (isBindable(code) || code === 'Escape') close();
    refused = code;
    app.pages.invalidate();
  };
  app.open((context) =>
    messagePage(context, t(`key.${action}`), [refused ? t('key.reserved', { key: keyName(refused) }) : t('key.prompt')], close),
  );
}

function toggleFullscreen(): void {
  // Refused without a gesture, which a gamepad's button is not in every browser.
  (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(() => {});
}

export function openSettings(app: App): void {
  app.open(
    settingsScreen({
      settings: () => app.vault.settings,
      change: (patch) => void app.vault.changeSettings(patch),
      rebind: (action) => askForKey(app, action),
      toggleFullscreen: document.fullscreenEnabled ? toggleFullscreen : undefined,
      exportData: () => void exportEverything(app),
      importData: app.session.mode === 'attract' ? () => pickFile(app) : undefined,
      back: app.close,
    }),
  );
}
