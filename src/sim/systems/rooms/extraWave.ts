import type { Stop } from '../../core/sector';
import type { World } from '../../core/world';
import { composeExtraWave } from './encounters';
import { addDeed, payBonus } from './scoring';

const PAY = { base: 15, perSector: 5 } as const;

export function extraWavePay({ sector }: Stop): number {
  return PAY.base + PAY.perSector * sector;
}

/** Puts the cards aside and starts the fight again. */
export function callExtraWave(world: World): void {
  if (!world.extraWaveOpen || !world.offer) return;
  const fight = { phase: 'combat', offer: null, ticksSinceBeaten: 0, ticksSinceClear: 0 } as const;
  Object.assign(world, { waitingOffer: world.offer, extraWaveOpen: false }, fight);
  world.waves.push(...composeExtraWave(world));
  world.events.push({ tick: world.run.tick, type: 'extraWaveCalled' });
}

/** Pays for the wave, and brings the same cards back. */
export function endExtraWave(world: World): void {
  world.offer = world.waitingOffer;
  world.waitingOffer = null;
  addDeed(world, 'extraWaves');
  payBonus(world, 'extraWave', extraWavePay(world.run));
}
