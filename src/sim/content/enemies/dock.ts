import { seconds } from '../../core/math/scalar';
import { knock } from '../../core/unit';
import { gapToTarget, withinSight } from '../../systems/enemies/aim';
import { defineAttack, defineEnemy } from '../../systems/enemies/define';
import { holdRange } from '../../systems/enemies/steering';
import { addProp } from '../../systems/rooms/props';
import { bombard, lineToward } from '../bosses/shells';
import { barrage, fanOf, STEADY } from '../bosses/shots';
import { bullet, SLUG, singleShot } from './attacks';

const place = 'dock';
const MINES = { each: 4, most: 8 } as const;
const HOOK = bullet({ speed: 26, range: 20, knock: -26 }, { chained: true });
/** The share of damage that gets through a hermit's closed shell. */
const SHELL_SHARE = 0.2;

const layMine = defineAttack({
  name: 'layMine',
  label: 'DEPLOY',
  mark: { shape: 'puff', size: 0.8 },
  damage: 0,
  windup: seconds(0.4),
  cooldown: seconds(1.6),
  mobile: true,
  ready: (world, enemy) =>
    enemy.charges > 0 && gapToTarget(enemy) < 8 && world.props.filter(({ kind }) => kind === 'seaMine').length < MINES.most,
  release(world, enemy) {
    const { facing, radius } = enemy;
    const metres = Math.max(0, world.room.walls.trace(enemy, facing, radius + 1) - 0.5);
    knock(addProp(world, 'seaMine', { x: enemy.x + facing.x * metres, z: enemy.z + facing.z * metres }), facing, 15);
    enemy.charges--;
    return { count: 1 };
  },
});

export const DOCK_ENEMIES = {
  /** Its hook drags the mech toward it, across whatever lies between. */
  winch: defineEnemy({
    hp: 70,
    speed: 2.8,
    radius: 0.64,
    mass: 16,
    turnRate: 5,
    steer: holdRange(8, 14, 0.5),
    attacks: [
      singleShot(13, 1.8, HOOK, { name: 'hook', mark: { shape: 'laser', size: 20 }, windup: seconds(0.75), lock: seconds(0.3) }),
    ],
    recruit: { place, cost: 1.6, squad: 2, canBeElite: true },
  }),
  /** It is soft only while it fires or reels. */
  hermit: defineEnemy({
    hp: 70,
    stability: 110,
    speed: 3.3,
    radius: 0.72,
    mass: 20,
    turnRate: 4,
    steer: holdRange(4, 8, 0.5),
    exposure: ({ state }) => (state === 'move' || state === 'arriving' ? SHELL_SHARE : 1),
    attacks: [
      barrage(
        'spray',
        'SALVO',
        { damage: 9, windup: 0.6, recovery: 0.7, cooldown: 2.2, ready: withinSight(11) },
        fanOf(STEADY, 5, 56),
      ),
    ],
    recruit: { place, cost: 2, squad: 2, canBeElite: true },
  }),
  /** It flies over the hazards, and walks a line of bombs through the mech. */
  skimmer: defineEnemy({
    hp: 44,
    speed: 6,
    radius: 0.58,
    mass: 7,
    turnRate: 8,
    flies: true,
    steer: holdRange(5, 8, 1),
    attacks: [
      bombard(
        'strafe',
        { damage: 17, windup: 0.45, cooldown: 2.4, ready: withinSight(9) },
        { radius: 1.5, flight: 0.75 },
        lineToward(5, 2.2, 0),
      ),
    ],
    recruit: { place, cost: 1.6, squad: 2, canBeElite: true },
  }),
  /** It slides mines at the mech. A shot sets one off, and it hurts both sides. */
  trawler: defineEnemy({
    hp: 95,
    speed: 3.6,
    radius: 0.72,
    mass: 22,
    turnRate: 5,
    charges: MINES.each,
    steer: holdRange(4.5, 7, 0.8),
    attacks: [layMine, singleShot(9, 2, SLUG, { mobile: true })],
    recruit: { place, cost: 2, squad: 1, canBeElite: true },
  }),
};
