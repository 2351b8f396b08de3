import type { RivalDefinition } from '../core/rival';

export const RIVALS = {
  magpie: {
    sector: 1,
    frame: 'light',
    hull: 1750,
    weapons: ['scattergun', 'autocannon', 'cutterBeam'],
    burstDamage: 55,
    gapSeconds: 0.7,
  },
  anvil: {
    sector: 2,
    frame: 'heavy',
    hull: 1700,
    weapons: ['rocketPod', 'flak', 'harpoon', 'scattergun'],
    burstDamage: 20,
    gapSeconds: 0.7,
  },
  vesper: {
    sector: 3,
    frame: 'tetrapod',
    hull: 2200,
    weapons: ['railgun', 'seekerSwarm', 'pulseLaser'],
    burstDamage: 28,
    gapSeconds: 0.5,
  },
} satisfies Record<string, RivalDefinition>;
