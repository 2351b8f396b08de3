import { CORE } from '../../core/enemy';
import { seconds } from '../../core/math/scalar';
import type { Attack } from '../../core/world';
import { explode } from '../../systems/combat/blasts';
import { withinSight } from '../../systems/enemies/aim';
import { defineBoss } from '../../systems/enemies/define';
import { fire, repeat, turn } from '../../systems/enemies/patterns';
import { holdRange } from '../../systems/enemies/steering';
import { ambush } from './ambush';
import { cutOff, flanks } from './moves';
import { collapse } from './shells';
import { barrage, bossAttack, fanOf, OVERLOAD, pursuit, QUICK, RISING, ringOf, STEADY, splitting } from './shots';

const SLASH_METRES = 4.4;

const THRUST = {
  damage: 12,
  windup: 0.55,
  lock: seconds(0.55),
  duration: seconds(0.42),
  contact: { speed: 28, knock: 14 },
  aim: cutOff(13),
};

/** Each thrust but the last lends it a charge for the next, which has its own warning. */
const thrust = (combo: number): Attack =>
  bossAttack(
    'thrust',
    'CHARGE',
    { shape: 'line', size: 9 },
    {
      ...THRUST,
      cooldown: 3.4,
      recovery: combo > 1 ? 0.1 : 0.5,
      ready: withinSight(12),
      release(_, boss) {
        boss.charges = combo - 1;
        return undefined;
      },
    },
  );
const remise = bossAttack(
  'remise',
  'CHARGE',
  { shape: 'line', size: 9 },
  {
    ...THRUST,
    cooldown: 0,
    recovery: 0.55,
    opens: 'recovery',
    ready: (_, boss) => boss.charges > 0 && boss.seesTarget,
    release: (_, boss) => ({ count: Math.sign(boss.charges--) }),
  },
);
const slash = bossAttack(
  'slash',
  'SLASH',
  { shape: 'circle', size: SLASH_METRES },
  {
    damage: 14,
    windup: 0.75,
    cooldown: 2.5,
    recovery: 0.9,
    opens: 'recovery',
    ready: withinSight(SLASH_METRES - 0.5),
    release(world, boss, { name, damage }) {
      const blast = { radius: SLASH_METRES, toHostile: 0, toFriendly: damage * boss.damageScale, knock: 16 };
      explode(world, boss, blast, { source: boss.kind, attack: name, unit: boss.id });
      return { count: 1 };
    },
  },
);
const crescent = barrage(
  'crescent',
  'SLASH',
  { damage: 6, windup: 0.65, cooldown: 4.5, from: 'sabre', answer: 'dash' },
  fanOf(STEADY, 13, 60),
);
const daggers = pursuit(
  'daggers',
  'LOCK-ON',
  { damage: 3, windup: 0.55, cooldown: 2.6, from: 'quiver' },
  repeat(3, 12, fire(QUICK, { lead: 1 })),
);
const feint = barrage('feint', 'SALVO', { damage: 6, windup: 0.6, cooldown: 6, from: CORE }, fanOf(splitting(8, 18), 4, 120));
const flourish = barrage(
  'flourish',
  'OVERLOAD',
  { damage: 6, windup: 1.7, cooldown: 11, ...OVERLOAD },
  repeat(3, 26, ...ringOf(RISING, 22), turn(11)),
);

/** CUTLASS: a duellist that strings its thrusts together. */
export const cutlass = defineBoss({
  bossType: 'CHASER',
  sector: 3,
  hp: 113000,
  speed: 5.6,
  radius: 1.2,
  shotRadius: 1.5,
  mass: 300,
  turnRate: 7,
  steer: holdRange(3.5, 7, 0.8),
  parts: flanks(['quiver', 'sabre'], 12700, [1.6, 0.2]),
  onPhase: collapse,
  phases: [
    { untilHp: 0.7, attacks: [ambush, slash, thrust(1), crescent, daggers, feint] },
    { untilHp: 0.35, together: 2, attacks: [ambush, remise, slash, thrust(2), flourish, crescent, daggers, feint] },
    { untilHp: 0, together: 3, attacks: [ambush, remise, slash, thrust(3), flourish, crescent, daggers, feint] },
  ],
});
