import { loadRulesFor } from '../../sim/releases/rules';
import { BACKUP, type Backup, importBackup } from '../../storage/backup';
import { DataError } from '../../storage/dataError';
import { isOfFormat } from '../../storage/format';
import { readJsonFile } from '../../storage/jsonFile';
import { LIMITS } from '../../storage/limits';
import { importRecording, type Recording } from '../../storage/recording/recording';
import type { Vault } from '../../storage/vault';
import { t } from '../../ui/i18n';
import type { Notices } from '../notices';
import type { Dialogs } from './dialogs';

interface Needs {
  readonly vault: Vault;
  readonly dialogs: Dialogs;
  readonly notices: Notices;
  /** Whether a run or a recording is on the screen, which an import could replace. */
  readonly isBusy: () => boolean;
  readonly showRun: (recording: Recording) => void;
}

function explain({ fault, place }: DataError): string[] {
  const where = place ? [place.room ? t('fault.in.room', { n: place.room }) : t(`fault.in.${place.document}`)] : [];
  return [t(`fault.${fault}`, LIMITS), ...where, t('fault.unchanged')];
}

/** Takes recordings and backups from the file picker, or dropped on the page, whatever they are called. */
export class Importer {
  /** In the document, because iOS ignores a pick from an input that is not. */
  private readonly input = Object.assign(document.createElement('input'), { type: 'file', hidden: true });

  constructor(private readonly needs: Needs) {
    const { input } = this;
    document.body.append(input);
    input.addEventListener('change', async () => {
      await this.open(input.files?.[0]);
      // Otherwise the same file could not be picked twice.
      input.value = '';
    });
    window.addEventListener('dragover', (event) => event.preventDefault());
    window.addEventListener('drop', (event) => {
      event.preventDefault();
      const [file, other] = event.dataTransfer?.files ?? [];
      if (other) needs.notices.post('file', () => t('notice.oneFile'));
      else void this.open(file);
    });
  }

  readonly pickFile = (): void => this.input.click();

  private async open(file: File | undefined): Promise<void> {
    const { vault, dialogs, notices, isBusy, showRun } = this.needs;
    if (!file) return;
    if (isBusy()) {
      notices.post('file', () => t('notice.importLater'));
      return;
    }
    try {
      const document = await readJsonFile(file.size, async () => new Uint8Array(await file.arrayBuffer()));
      if (isOfFormat(BACKUP, document)) this.offerBackup(importBackup(document));
      else {
        const recording = importRecording(document);
        await vault.archive(recording, 'imported');
        showRun(recording);
      }
    } catch (error) {
      // A dropped folder, or a file that has gone, fails in the browser before any byte is read.
      dialogs.tell(
        () => t('fault.title'),
        () => explain(error instanceof DataError ? error : new DataError('foreign')),
      );
    }
  }

  private offerBackup(backup: Backup): void {
    const { vault, dialogs, notices } = this.needs;
    const restore = async (): Promise<void> => {
      if (backup.save) await loadRulesFor(backup.save.rooms).catch(() => {});
      if (await vault.restore(backup)) notices.post('file', () => t('notice.imported'));
      else
        dialogs.tell(
          () => t('fault.title'),
          () => [t('notice.notImported')],
        );
    };
    dialogs.ask(
      () => ({ title: t('restore.title'), text: t('restore.text', { n: backup.recordings.length }), yes: t('menu.confirm') }),
      restore,
    );
  }
}
