import { seconds } from '../../core/math/scalar';
import { markBlast } from '../../systems/combat/hazards';
import { withinSight } from '../../systems/enemies/aim';
import { defineEnemy } from '../../systems/enemies/define';
import { repeat } from '../../systems/enemies/patterns';
import { chase, holdRange } from '../../systems/enemies/steering';
import { crash } from '../bosses/moves';
import { alongPath, bombard } from '../bosses/shells';
import { barrage, fanOf, ringOf } from '../bosses/shots';
import { bullet, lunge } from './attacks';

const place = 'foundry';
const FLAME = bullet({ speed: 13, range: 5.5, knock: 0 });
const TANK = { radius: 3, damage: 14, toHostile: 70, knock: 12, ticks: seconds(0.9) } as const;

export const FOUNDRY_ENEMIES = {
  /** Deadly close up and harmless further off. Its tank goes up with it, among its friends. */
  stoker: defineEnemy({
    hp: 85,
    speed: 4,
    radius: 0.66,
    mass: 16,
    turnRate: 5,
    steer: chase,
    attacks: [
      barrage(
        'flame',
        'SALVO',
        { damage: 2, windup: 0.55, recovery: 0.4, cooldown: 1.2, ready: withinSight(4.6) },
        repeat(4, 9, fanOf(FLAME, 6, 70)),
      ),
    ],
    onDeath(world, enemy) {
      const { radius, knock } = TANK;
      const toHostile = TANK.toHostile * enemy.definition.growth(world.run.sector - 1).hp;
      const blast = { radius, toHostile, toFriendly: TANK.damage * enemy.damageScale, knock };
      markBlast(world, enemy, blast, TANK.ticks, { source: enemy.kind, attack: 'blast' }, 'FUSE');
    },
    recruit: { place, cost: 1.8, squad: 2, canBeElite: true },
  }),
  /** It takes the floor away, a pool at a time. */
  ladle: defineEnemy({
    hp: 90,
    speed: 2,
    radius: 0.72,
    mass: 24,
    turnRate: 3,
    steer: holdRange(7, 15, 0.2),
    attacks: [
      bombard(
        'pour',
        { damage: 5, windup: 0.6, cooldown: 3.6, mobile: false },
        { radius: 2, flight: 1.1, leaves: 'molten', grounded: true },
        alongPath(1),
      ),
    ],
    recruit: { place, cost: 2.2, squad: 1, canBeElite: true },
  }),
  /** Its plough stops shots. Bait its charge into a wall, and it lies open. */
  bull: defineEnemy({
    hp: 120,
    shield: 400,
    speed: 2.6,
    radius: 0.76,
    mass: 40,
    turnRate: 3,
    steer: chase,
    attacks: [{ ...lunge(15, 16, 17, 0.8, 2), label: 'CHARGE', onWall: crash }],
    recruit: { place, cost: 2.8, squad: 1, canBeElite: true },
  }),
  /** Its rings leave no gap to walk through. */
  tamper: defineEnemy({
    hp: 100,
    speed: 3,
    radius: 0.7,
    mass: 28,
    turnRate: 4,
    steer: holdRange(3, 6, 0.3),
    attacks: [
      barrage(
        'shockwave',
        'SHOCKWAVE',
        { damage: 6, windup: 0.8, recovery: 0.6, cooldown: 2.8, answer: 'dash', ready: withinSight(7) },
        ...ringOf(bullet({ speed: 7, range: 8, knock: 4 }), 30),
      ),
    ],
    recruit: { place, cost: 2.2, squad: 1, canBeElite: true },
  }),
};
