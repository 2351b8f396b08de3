import { hasRulesFor, loadRulesFor, type RoomStart } from '../../sim/releases/rules';
import type { Vault } from '../../storage/vault';
import { t } from '../../ui/i18n';
import type { Notices } from '../notices';

/** Runs `then` once the rooms' rules are at hand, which is at once unless a frozen release must be fetched. */
export function withRules(rooms: readonly RoomStart[], notices: Notices, then: () => void): void {
  if (hasRulesFor(rooms)) then();
  else loadRulesFor(rooms).then(then, () => notices.post('rules', () => t('notice.noRules')));
}

/** Fetches what a saved run will need, so that CONTINUE answers at once. A failure shows when that is pressed. */
export async function prepareSave({ save }: Vault): Promise<void> {
  if (save) await loadRulesFor([...save.stretches, save.newest]).catch(() => {});
}
