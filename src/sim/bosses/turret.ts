import { shotStats } from '../combat/shot';
import { fireShot, leadPlayer } from '../enemies/attacks';
import { defineAttack, type EnemyDefinition } from '../enemies/definition';
import { at } from '../math/lists';
import { seconds } from '../math/scalar';
import { distance, pointAt } from '../math/vector';
import { placesOf } from '../rooms/layout';

const VOLLEY = { fewest: 5, most: 8, gap: 6, spreadDegrees: 4 } as const;
const ROUND = shotStats({ speed: 15, range: 40, knock: 2 });

const volley = defineAttack({
  name: 'volley',
  label: 'LOCK-ON',
  mark: { shape: 'reticle', size: 1.3 },
  damage: 3,
  windup: seconds(0.4),
  lock: 0,
  cooldown: seconds(1.2),
  mobile: true,
  ready: () => true,
  release(world, boss) {
    boss.burst = boss.fierce ? VOLLEY.most : world.random.int(VOLLEY.fewest, VOLLEY.most);
    boss.timer = (boss.burst - 1) * VOLLEY.gap;
    return boss.burst;
  },
  during(world, boss, attack) {
    if (boss.timer % VOLLEY.gap !== 0) return;
    // When fierce, every other shot goes to where the player is heading.
    const share = boss.fierce && boss.burst-- % 2 === 0 ? 0.8 : 0;
    fireShot(
      world,
      boss,
      attack,
      ROUND,
      Object.assign(boss.facing, leadPlayer(world, boss, ROUND.speed, share)),
      VOLLEY.spreadDegrees,
    );
  },
});

export const TURRET: EnemyDefinition = {
  boss: true,
  hp: 4000,
  speed: 1.5,
  radius: 1.55,
  mass: 400,
  turnRate: 5,
  attacks: [volley],
  steer(out, world, boss) {
    const anchors = placesOf(world.layout, 'A');
    if (distance(boss, at(anchors, boss.anchor)) < 0.5) boss.anchor = (boss.anchor + 1) % anchors.length;
    pointAt(out, boss, at(anchors, boss.anchor));
  },
};
