import { CATALOG } from '../../sim/catalog';
import { choice } from '../../sim/core/command';
import { keysOf } from '../../sim/core/math/lists';
import { Random } from '../../sim/core/math/random';
import { seconds, TICKS_PER_SECOND } from '../../sim/core/math/scalar';
import type { Havok } from '../../sim/core/physics';
import { createRun } from '../../sim/newRun';
import { measureDamage } from '../../sim/range';
import { SLOTS } from '../../sim/view';
import { FIRST_BOSSES, playTrial } from './trial';

export interface SwitchingResult {
  group: 'switching';
  seed: string;
  /** Damage while switching blindly, over holding the best of the four weapons. */
  mashing: number;
  /** `expert`'s time to kill a boss with a breaker and a finisher, over its time with the better of them alone. */
  combo: number;
}

const MASH_TICKS = seconds(30);

/** Four weapons of the seed's choosing against the dummy, with "next weapon" pressed 3 to 10 times a second. */
export function mashingRatio(havok: Havok, random: Random): number {
  const { mech } = createRun({ seed: '', give: random.shuffled(keysOf(CATALOG.weapons)).slice(0, SLOTS) });
  const gapTicks = TICKS_PER_SECOND / random.range(3, 10);
  const dealt = (slotAt: (tick: number) => number): number =>
    measureDamage(havok, { ...mech, slot: slotAt(0) }, { ticks: MASH_TICKS, choose: (tick) => choice('weapon', slotAt(tick)) })
      .perSecond;
  return dealt((tick) => Math.floor(tick / gapTicks) % SLOTS) / Math.max(...mech.weapons.map((_, slot) => dealt(() => slot)));
}

function comboRatio(havok: Havok, seed: string, random: Random): number {
  const pair = (['breaker', 'finisher'] as const).map((role) =>
    random.pick(keysOf(CATALOG.weapons).filter((id) => CATALOG.weapons[id].role === role)),
  );
  const boss = random.pick(FIRST_BOSSES);
  const time = (give: string[]): number =>
    playTrial(havok, { group: 'switching', bot: 'expert', seed, boss, give, invulnerable: true }).seconds;
  return time(pair) / Math.min(...pair.map((id) => time([id])));
}

export function trySwitching(havok: Havok, seed: string): SwitchingResult {
  const random = new Random(seed, 'switching');
  return { group: 'switching', seed, mashing: mashingRatio(havok, random), combo: comboRatio(havok, seed, random) };
}
