import type { StorageFault } from '../storage/slot';
import type { Subject, Vault } from '../storage/vault';
import { t } from '../ui/i18n';
import type { Notices } from './notices';

/** Tells the player what is wrong with their storage, for as long as it is. */
export function reportStorageFault(notices: Notices, subject: Subject, fault: Exclude<StorageFault, 'stale'> | null): void {
  const words = (): string => t(`notice.${fault ?? 'lost'}`, { subject: t(`subject.${subject}`) });
  if (fault === null) notices.drop(`blocked ${subject}`);
  else if (fault === 'recovered' || fault === 'lost') notices.post('damage', words, true);
  else notices.post(`blocked ${subject}`, words, subject !== 'recording');
}

/** Asks the browser to keep the game's data. Firefox puts that to the player, so it waits until there is something to keep. */
export async function askToPersist(): Promise<boolean> {
  return (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

/** On a visit that finds earlier play, says how to keep it, unless the browser has promised to. */
export async function warnIfUnkept(vault: Vault, notices: Notices, isOnTitle: () => boolean): Promise<void> {
  if (vault.profile.history.length === 0 && !vault.save) return;
  if (!(await askToPersist()) && isOnTitle() && !notices.text) notices.post('title', () => t('notice.mayBeCleared'));
}

/** A tab that is not playing takes in what other tabs have stored whenever the player comes back to it. */
export function followOtherTabs(vault: Vault, isOnTitle: () => boolean): void {
  window.addEventListener('focus', () => isOnTitle() && vault.load());
}
