import type { BuildView } from '../../sim/view';
import { exportBackup } from '../../storage/backup';
import { wrap } from '../../storage/format';
import { RECORDING, type Recording } from '../../storage/recording/recording';
import type { Vault } from '../../storage/vault';
import { t } from '../../ui/i18n';
import { paintResult } from '../../ui/resultPicture';
import type { Notices } from '../notices';
import type { Dialogs } from './dialogs';

const REVOKE_AFTER_MS = 60_000;

function fileOf(kind: string, time: number, contents: BlobPart, type: 'application/json' | 'image/png'): File {
  const stamp = new Date(time).toISOString().slice(0, 16).replace(/[T:]/g, '-');
  return new File([contents], `tenth-gate-${kind}-${stamp}.${type.split('/')[1]}`, { type });
}

function save(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER_MS);
}

function download(kind: string, time: number, data: object): void {
  save(fileOf(kind, time, JSON.stringify(data), 'application/json'));
}

export type Photographer = (build: BuildView) => HTMLCanvasElement;

/** Through the share sheet where there is one that takes pictures, and otherwise as a download. */
export async function sharePicture(
  recording: Recording,
  photograph: Photographer,
  text: string,
  notices: Notices,
): Promise<void> {
  const canvas = paintResult(recording, photograph(recording.final.mech));
  const picture = await new Promise<Blob | null>((done) => canvas.toBlob(done));
  if (!picture) {
    notices.post('file', () => t('notice.noPicture'));
    return;
  }
  const file = fileOf('result', recording.startedAt, picture, 'image/png');
  if (!navigator.canShare?.({ files: [file] })) save(file);
  // Closing the sheet is an answer. Any other refusal leaves the download.
  else await navigator.share({ files: [file], text }).catch((error: Error) => error.name === 'AbortError' || save(file));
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

/** Where the clipboard is closed to the page, the text is shown in a field to copy from. */
export async function copyText(text: string, notices: Notices, dialogs: Dialogs): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notices.post('file', () => t(text.includes('\n') ? 'notice.copiedResult' : 'notice.copied'));
  } catch {
    dialogs.showLink(text.replaceAll('\n', ' | '));
  }
}
