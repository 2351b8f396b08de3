import { TILES } from '../../content/rooms';
import type { AttackFigures } from '../../core/attack';
import { lookUp } from '../../core/math/lists';
import { once } from '../../core/math/once';
import { TICK_SECONDS } from '../../core/math/scalar';
import { Room } from '../../core/room';
import { NEVER } from '../../core/unit';
import type { EnemyView, FighterView, MechView, PropView, ShotView, Simulation, View } from '../../view';
import { type Attack1, type Enemy1, Game, type Prop1, type Shot1, type World1 } from './frozen';
import { doorOf1, fromRelease1 } from './state';

const BARREL = { charge: { radius: 3, fuseTicks: 42 } } as const;
const FRAME_SPEEDS = { standard: 7, light: 8.2, heavy: 5.7 } as const;
const SHOT_RANGE = 40;
/** Release 1 has no stagger. */
const UNSHAKEN = { poise: null, reeling: false, hidden: false } as const;

/** `original` with some members added or replaced. The rest are still read from it, and so stay current. */
function extended<T extends object, More extends object>(original: T, more: More): Omit<T, keyof More> & More {
  return Object.create(original, Object.getOwnPropertyDescriptors(more));
}

// Each object is adapted once, since the scene keeps its animation by an object's identity.
const attackOf = once((attack: Attack1): AttackFigures => {
  const travel = attack.contact ? attack.contact.speed * attack.duration * TICK_SECONDS : SHOT_RANGE;
  const plain = { arc: 0, spokes: [], beams: null, answer: 'walk', opens: null } as const;
  return { ...attack, ...plain, reach: Math.max(attack.mark.size, travel) };
});
const propOf = once(
  (prop: Prop1): PropView => extended(prop, { definition: prop.kind === 'barrel' ? BARREL : { charge: null } }),
);
const shotOf = once(
  (shot: Shot1): ShotView =>
    extended(shot, {
      get hostile() {
        return shot.kind.hostile;
      },
      get radius() {
        return shot.kind.radius;
      },
      get flown() {
        return shot.range - shot.rangeLeft;
      },
      fromWeapon: true,
    }),
);

function statusesOf(strengths: Record<string, number>): FighterView['statuses'] {
  return Object.entries(strengths).flatMap(([id, strength]) => (strength > 0 ? [{ id, strength }] : []));
}

function playerOf(world: World1): MechView {
  const { mech } = world.run;
  const loadoutView = once(({ mods, guns }: World1['loadout']): MechView['loadout'] => {
    const { hullMax, armorMax, fuelMax } = mech;
    const speed = lookUp(FRAME_SPEEDS, mech.frame) * (1 + mods.servos);
    const dash = { dashFuel: 25 - mods.leanBurn, dashSpeed: 21, dashTicks: 12, restartFuel: 25 };
    return { guns, stats: { hullMax, armorMax, fuelMax, speed, ...dash, phases: 0 } };
  });
  return extended(world.player, {
    ...UNSHAKEN,
    hostile: false,
    airborne: false,
    hovers: false,
    planted: false,
    charged: 0,
    drawTicks: 0,
    reload: 0,
    systemTick: NEVER,
    closeCallTick: NEVER,
    swapTick: NEVER,
    triggerTicks: 0,
    shotRadius: 0.4,
    get hp() {
      return mech.hull;
    },
    get hpMax() {
      return mech.hullMax;
    },
    get statuses() {
      return statusesOf({ barrier: world.loadout.mods.aegis - world.player.hitsBlocked });
    },
    get build() {
      return fromRelease1(world.run).mech;
    },
    get loadout() {
      return loadoutView(world.loadout);
    },
  });
}

const viewOf = once((world: World1): View => {
  const player = playerOf(world);
  const enemyOf = once(
    (enemy: Enemy1): EnemyView =>
      extended(enemy, {
        isBoss: enemy.definition.boss === true,
        ...UNSHAKEN,
        target: player,
        attacks: enemy.definition.attacks.map(attackOf),
        parts: [],
        mounts: [],
        machine: enemy.kind,
        shotRadius: enemy.radius,
        attackTick: 0,
        damageTaken: 1,
        get phase() {
          return Number(enemy.fierce);
        },
        get attack() {
          return enemy.attack && attackOf(enemy.attack);
        },
        get statuses() {
          return statusesOf({ burning: enemy.burnTicks, slowed: enemy.slowTicks });
        },
      }),
  );
  return extended(world, {
    room: new Room({ ...world.layout, columns: 19, rows: 11 }, TILES),
    player,
    mechs: [player],
    held: new Map(),
    companions: [],
    exits: world.exits.map((exit) => ({ ...exit, ...doorOf1(exit) })),
    objective: { kind: doorOf1(world.run).objective, progress: 0, left: 0, done: true, zones: [], goal: null },
    patches: [],
    rival: null,
    result: null,
    bonuses: [],
    stock: [],
    extraWaveOpen: false,
    boss: world.boss && enemyOf(world.boss),
    shots: extended(world.shots, { at: (index: number) => shotOf(world.shots.at(index)) }),
    get run() {
      return fromRelease1(world.run);
    },
    get enemies() {
      return world.enemies.map(enemyOf);
    },
    get hostiles() {
      return world.enemies.map(enemyOf);
    },
    get props() {
      return world.props.map(propOf);
    },
  });
});

/** Release 1's frozen simulation, seen as today's is. */
export class Release1Game extends Game implements Simulation {
  get view(): View {
    return viewOf(this.world);
  }
}
