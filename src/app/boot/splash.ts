import type { TextKey } from '../../../assets/locales/en';
import { t } from '../../ui/i18n';

/** The HTML screen for loading and for faults, which must work when the GUI cannot. */
function part(name: string): HTMLElement {
  const element = document.getElementById(name ? `splash-${name}` : 'splash');
  if (!element) throw new Error(`index.html lacks the splash's ${name}`);
  return element;
}

let faulted = false;

export function showProgress(share: number): void {
  if (faulted) return;
  part('text').textContent = `${t('boot.loading')} ${Math.round(share * 100)}%`;
  part('progress').setAttribute('value', String(share));
}

export function showFault(message: TextKey, error?: unknown, extra?: { text: string; onPress: () => void }): undefined {
  faulted = true;
  part('').hidden = false;
  part('progress').hidden = true;
  part('text').textContent = t(message);
  part('detail').textContent = error === undefined ? '' : String(error).slice(0, 300);
  Object.assign(part('extra'), { hidden: !extra, textContent: extra?.text ?? '', onclick: extra?.onPress ?? null });
  Object.assign(part('retry'), { hidden: false, textContent: t('boot.retry') });
}

export function hideSplash(): void {
  part('').hidden = true;
}
