import { exportBackup } from '../../storage/backup';
import { wrap } from '../../storage/format';
import { RECORDING, type Recording } from '../../storage/recording/recording';
import type { Vault } from '../../storage/vault';
import { t } from '../../ui/i18n';
import { linkTo, type RunTerms } from '../address';
import type { Notices } from '../notices';
import type { Dialogs } from './dialogs';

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

export async function exportEverything(vault: Vault, notices: Notices): Promise<void> {
  const files = exportBackup(await vault.backup());
  for (const [i, file] of files.entries())
    download(files.length > 1 ? `backup-${i + 1}-of-${files.length}` : 'backup', Date.now(), file);
  if (files.length > 1) notices.post('file', () => t('notice.severalFiles', { n: files.length }));
}

/** Where the clipboard is closed to the page, the link is shown in a field to copy from. */
export async function copyLink(terms: RunTerms, notices: Notices, dialogs: Dialogs): Promise<void> {
  const link = linkTo(terms);
  try {
    await navigator.clipboard.writeText(link);
    notices.post('file', () => t('notice.copied'));
  } catch {
    dialogs.showLink(link);
  }
}
