import { exportBackup } from '../storage/backup';
import { wrap } from '../storage/format';
import { RECORDING, type Recording } from '../storage/recording/recording';
import { t } from '../ui/i18n';
import { linkPage } from '../ui/screens/dialog';
import type { App } from './app';

const REVOKE_AFTER_MS = 60_000;

function download(kind: string, time: number, data: object): void {
  const href = URL.createObjectURL(new Blob([JSON.stringify(data)], { type: 'application/json' }));
  const stamp = new Date(time).toISOString().slice(0, 16).replace(/[T:]/g, '-');
  Object.assign(document.createElement('a'), { href, download: `tenth-gate-${kind}-${stamp}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER_MS);
}

export function exportRecording(recording: Recording): void {
  download('run', recording.startedAt, wrap(RECORDING, recording));
}

export async function exportEverything(app: App): Promise<void> {
  download('backup', Date.now(), exportBackup(await app.vault.backup()));
}

/** Copies the link to a seed. Where the clipboard is closed to the page, the link is shown in a field to copy from. */
export async function copyLink(app: App, seed: string): Promise<void> {
  const link = new URL(`?${new URLSearchParams({ seed })}`, location.href).href;
  try {
    await navigator.clipboard.writeText(link);
    app.notices.post('file', () => t('notice.copied'));
  } catch {
    app.open((context) => linkPage(context, link, app.close));
  }
}
