import { BACKUP, importBackup } from '../../storage/backup';
import { DataError } from '../../storage/dataError';
import { formatNameOf, readJsonFile } from '../../storage/format';
import { HISTORY_LIMIT } from '../../storage/profile';
import { importRecording } from '../../storage/recording/recording';
import { t } from '../../ui/i18n';
import { messagePage, questionPage } from '../../ui/screens/dialog';
import type { App } from '../app';
import { pastRunScreen } from './recap';

function offerBackup(app: App, document: unknown): void {
  const backup = importBackup(document);
  const restore = async (): Promise<void> => {
    app.close();
    await app.vault.restore(backup);
    app.pages.invalidate();
    app.notices.post('file', () => t('notice.imported'));
  };
  const counts = { n: backup.recordings.length, limit: HISTORY_LIMIT };
  app.open((context) =>
    questionPage(context, t('restore.title'), t('restore.text', counts), t('menu.confirm'), restore, app.close),
  );
}

/** Opens a recording or a backup, whatever the file is called. */
async function importFile(app: App, file: File): Promise<void> {
  if (app.session.mode !== 'attract' || app.playback) {
    app.notices.post('file', () => t('notice.importLater'));
    return;
  }
  try {
    const document = await readJsonFile(file.size, async () => new Uint8Array(await file.arrayBuffer()));
    if (formatNameOf(document) === BACKUP.name) offerBackup(app, document);
    else {
      const recording = importRecording(document);
      await app.vault.archive(recording, true);
      app.open(pastRunScreen(app, recording));
    }
  } catch (error) {
    // A dropped folder, or a file that has gone, fails in the browser before any byte is read.
    const { fault, detail } = error instanceof DataError ? error : new DataError('foreign', String(error));
    app.open((context) =>
      messagePage(context, t('fault.title'), [t(`fault.${fault}`), detail, t('fault.unchanged')].filter(Boolean), app.close),
    );
  }
}

export function pickFile(app: App): void {
  const input = Object.assign(document.createElement('input'), { type: 'file' });
  input.onchange = () => input.files?.[0] && importFile(app, input.files[0]);
  input.click();
}

export function acceptDrops(app: App): void {
  window.addEventListener('dragover', (event) => event.preventDefault());
  window.addEventListener('drop', (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) void importFile(app, file);
  });
}
