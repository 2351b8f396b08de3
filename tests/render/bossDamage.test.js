import { describe, expect, test } from 'vitest';
import { BOSS_SCALE } from '../../assets/looks/bosses/kit';
import { BOSS_MODELS } from '../../assets/looks/bosses/models';
import { emitAmbience } from '../../src/render/effects/ambience';
import { Effects } from '../../src/render/effects/effects';
import { KINDS } from '../../src/render/effects/kinds';
import { REACTIONS } from '../../src/render/effects/reactions';
import { BONE_FLOATS, Skeleton } from '../../src/render/models/skeleton';
import { EnemyPainter } from '../../src/render/views/enemies';
import { NO_CAUSE } from '../../src/sim/core/hit';
import { inflict } from '../../src/sim/systems/combat/statuses';
import { disposeGamesAfterEach, start } from '../support/game';

disposeGamesAfterEach();

/** A fight after the boss's entrance, with the real effects and rigs that only note their bones. */
function watch(id) {
  const game = start({ boss: id, invulnerable: true }).until(({ boss }) => boss.state !== 'arriving');
  const effects = new Effects(null);
  let placed = [];
  const makeRig = (_name, model) => {
    const skeleton = new Skeleton(model);
    const floats = new Float32Array(skeleton.bones.length * BONE_FLOATS);
    const hasSize = (bone) => floats.subarray(bone * BONE_FLOATS, bone * BONE_FLOATS + 3).some(Boolean);
    return {
      skeleton,
      bones: { floats, take: () => 0 },
      place: () => placed.push(...skeleton.bones.filter((_, i) => hasSize(i))),
    };
  };
  const scenery = { view: game.world, effects, enemies: new EnemyPainter(makeRig, effects) };
  return {
    game,
    scenery,
    boss: game.world.boss,
    /** Steps the fight, and shows its events of one type. */
    react(type) {
      const events = game.run(1).of(type);
      expect(events).toHaveLength(1);
      REACTIONS[type](events[0], scenery);
    },
    heightsOf: (kind) => effects.air.ring.filter((particle) => particle.kind === kind).map(({ y }) => y),
    piecesAt(seconds) {
      placed = [];
      effects.wrecks.draw({ seconds: effects.air.now + seconds });
      return placed;
    },
  };
}

function expectAbove(heights, metres) {
  expect(heights).not.toEqual([]);
  expect(Math.min(...heights)).toBeGreaterThan(metres - 0.01);
}

describe.each(Object.keys(BOSS_MODELS))('%s', (id) => {
  const isOverMiddle = (corners) =>
    ['x', 'z'].every((axis) => corners.some((corner) => corner[axis] < -0.15) && corners.some((corner) => corner[axis] > 0.15));
  const solids = new Skeleton(BOSS_MODELS[id]).atRest().flat();
  const corners = solids.map(({ rings }) => rings.flat()).filter(isOverMiddle);
  const roof = Math.max(...corners.flat().map(({ y }) => y)) * BOSS_SCALE;

  test('burns, smokes and takes hits on top, where its body cannot hide that', () => {
    const { game, scenery, boss, heightsOf } = watch(id);
    boss.hp = boss.hpMax / 3;
    inflict(game.world, boss, 'burning', 5, NO_CAUSE);
    for (const roomTick of [6, 12]) emitAmbience({ ...scenery, view: { ...game.world, roomTick } });
    REACTIONS.unitHit({ unit: boss.id, x: boss.x, z: boss.z, amount: 50, direct: true }, scenery);
    REACTIONS.blast({ x: boss.x, z: boss.z, radius: 2, source: 'impactFuse' }, scenery);
    for (const kind of [KINDS.ember, KINDS.smoke, KINDS.spark, KINDS.directHit, KINDS.fireball])
      expectAbove(heightsOf(kind), roof);
  });

  test('begins a phase with a fireball on top, and a ring on the floor', () => {
    const { boss, react, heightsOf } = watch(id);
    boss.hp = boss.hpMax * 0.6;
    react('bossPhase');
    expectAbove(heightsOf(KINDS.fireball), roof);
    expect(heightsOf(KINDS.shock)).toEqual([KINDS.shock.height]);
  });

  test('throws off a part that is destroyed, and nothing else, which is gone 4 s later', () => {
    const { boss, react, piecesAt } = watch(id);
    const [part] = boss.parts;
    part.hp = 0;
    react('partDestroyed');
    expect(piecesAt(0.2)).toHaveLength(BOSS_MODELS[id].parts.filter(({ shows }) => shows === part.name).length);
    expect(piecesAt(4)).toEqual([]);
  });
});

test.each([
  [0.6, 2],
  [0.3, 1],
])('KILN-9, falling to %s of its health, throws off %i plates once, whatever its phase', (share, plates) => {
  const { game, scenery, boss, piecesAt } = watch('kiln');
  const piecesWith = (hp) => {
    boss.hp = boss.hpMax * hp;
    scenery.enemies.shedPlates(game.world);
    return piecesAt(0.2).length;
  };
  expect([share + 0.2, share + 0.15, share, share - 0.01].map(piecesWith)).toEqual([0, 0, plates, plates]);
});

test('KILN-9 flashes on top as it sends up shells, and not as they land', () => {
  const { game, scenery, heightsOf } = watch('kiln');
  const flashesAfter = (count) => {
    const cause = { attack: 'craters' };
    REACTIONS.attack(
      game
        .until(() => game.of('attack', cause).length >= count)
        .of('attack', cause)
        .at(-1),
      scenery,
    );
    return heightsOf(KINDS.hostileMuzzle);
  };
  expectAbove(flashesAfter(1), 3);
  expect(flashesAfter(2)).toHaveLength(1);
});
