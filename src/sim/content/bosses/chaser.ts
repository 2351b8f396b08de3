import { CORE } from '../../core/enemy';
import { seconds } from '../../core/math/scalar';
import type { Attack } from '../../core/world';
import { markBlast } from '../../systems/combat/hazards';
import { gapToTarget, withinSight } from '../../systems/enemies/aim';
import { defineAttack, defineBoss } from '../../systems/enemies/define';
import { fire, repeat, wait } from '../../systems/enemies/patterns';
import { chase } from '../../systems/enemies/steering';
import { ambush } from './ambush';
import { crash, cutOff, flanks, fromAfar } from './moves';
import { alongPath, bombard, collapse } from './shells';
import { barrage, DART, fanOf, pursuit, RISING, ringOf, SLOW, STEADY, splitting } from './shots';

const DASH_SPEED = 24;
/** The dash's average speed, counting its wind-up: a fierce chaser may aim by it at where the player is heading. */
const FIERCE_LEAD_SPEED = 13;
const SHOCKWAVE = { radius: 5, damage: 26, ticks: seconds(0.8) } as const;

const dash = defineAttack({
  name: 'dash',
  label: 'CHARGE',
  mark: { shape: 'line', size: 9 },
  damage: 40,
  windup: seconds(0.6),
  duration: seconds(0.85),
  recovery: seconds(0.5),
  cooldown: seconds(1.7),
  contact: { speed: DASH_SPEED, knock: 22 },
  ready: withinSight(22),
  signature: true,
  onWall: crash,
});

const fierceDash: Attack = {
  ...dash,
  aim: cutOff(FIERCE_LEAD_SPEED),
  onWall(world, boss) {
    if (!crash(world, boss)) return;
    const blast = {
      radius: SHOCKWAVE.radius,
      toHostile: 0,
      toFriendly: SHOCKWAVE.damage * boss.damageScale,
      knock: 14,
      grounded: true,
    } as const;
    markBlast(world, boss, blast, SHOCKWAVE.ticks, { source: boss.kind, attack: 'shockwave' }, 'SHOCKWAVE');
  },
};

const bump = defineAttack({
  name: 'bump',
  label: 'BUMP',
  mark: { shape: 'line', size: 3.6 },
  damage: 23,
  windup: seconds(0.55),
  duration: seconds(0.3),
  recovery: seconds(0.4),
  cooldown: seconds(1),
  signature: true,
  contact: { speed: 9, knock: 18 },
  ready: (_, boss) => boss.cooldownOf(dash.name) > 0 && gapToTarget(boss) < 4,
});

const shells = bombard(
  'shells',
  { damage: 17, windup: 0.5, cooldown: 4, from: 'leftRack' },
  { radius: 2, flight: 1 },
  alongPath(0.5, 1),
);
const spines = barrage(
  'spines',
  'SALVO',
  { damage: 9, windup: 0.7, cooldown: 4, from: 'rightRack' },
  fanOf(RISING, 11, 110),
  wait(20),
  fanOf(splitting(6, 12), 3, 90),
);
const howl = barrage(
  'howl',
  'RING',
  { damage: 13, windup: 0.9, cooldown: 7, from: CORE, answer: 'dash', ready: (_, { body }) => body.state !== 'attack' },
  ...ringOf(SLOW, 56),
);
const HUNT = { damage: 6.5, windup: 0.6, cooldown: 2, from: CORE } as const;
const blindHunt = pursuit(
  'hunt',
  'SALVO',
  { ...HUNT, damage: 12, cooldown: 1.5, ready: fromAfar },
  repeat(5, 9, fire(STEADY, { lead: 1 })),
);
const hunt = pursuit('hunt', 'SALVO', { ...HUNT, signature: true, weakened: blindHunt }, repeat(5, 9, fire(DART, { lead: 1 })));

/** GRAVEHOUND: a battering ram with weapon racks on its back. */
export const CHASER = defineBoss({
  bossType: 'CHASER',
  hp: 13400,
  speed: 4.8,
  radius: 1.4,
  shotRadius: 1.7,
  mass: 200,
  turnRate: 4.5,
  steer: chase,
  parts: flanks(['leftRack', 'rightRack'], 2400, [1.6, -0.6]),
  onPhase: collapse,
  phases: [
    { untilHp: 0.7, attacks: [dash, bump] },
    { untilHp: 0.35, attacks: [ambush, hunt, fierceDash, bump, shells, spines] },
    { untilHp: 0, together: 2, attacks: [ambush, hunt, fierceDash, bump, howl, shells, spines] },
  ],
});
