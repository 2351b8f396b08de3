import { describe, expect, test } from 'vitest';
import { createBot } from '../../../src/bots/bot';
import { CONTENT } from '../../../src/sim/content/content';
import { markedLength } from '../../../src/sim/core/attack';
import { distance } from '../../../src/sim/core/math/vector';
import { createRun } from '../../../src/sim/newRun';
import { drawBoss } from '../../../src/sim/systems/rooms/bossDraw';
import { disposeGamesAfterEach, gaps, seeds, start } from '../../support/game';

disposeGamesAfterEach();
const TYPES = ['TURRET', 'CHASER', 'CARRIER'];
const fight = (boss, options = {}) => start({ boss, invulnerable: true, ...options }).removeProps();

function fierce(game) {
  game.world.boss.hp = game.world.boss.hpMax * 0.49;
  return game;
}

/** The ticks from each of a boss's telegraphs with this label to its next attack. */
function warnings(game, source, label) {
  const attacks = game.of('attack', { source });
  return game.of('telegraph', { source, label }).flatMap(({ tick, unit }) => {
    const attack = attacks.find((later) => later.tick > tick && later.unit === unit);
    return attack ? [attack.tick - tick] : [];
  });
}

describe('the draw', () => {
  test('every boss room holds exactly one boss, all three occur, and none twice in a row', () => {
    const met = new Set();
    for (const seed of seeds(6)) {
      let last = null;
      for (let sector = 1; sector <= 6; sector++) {
        const game = start({ seed, sector, room: 11, run: { lastBossType: last } });
        const [{ bossType }, ...others] = game.of('bossSpawned');
        expect([others, game.world.enemies.map(({ kind }) => kind), game.world.waves]).toEqual([[], [bossType], []]);
        expect(bossType).not.toBe(last);
        last = game.world.run.lastBossType;
        expect(last).toBe(bossType);
        met.add(last);
      }
    }
    expect([...met].sort()).toEqual(TYPES.toSorted());
  });

  test.each([null, ...TYPES])('after %s it is even among the others', (lastBossType) => {
    const draws = seeds(3000).map((seed) => drawBoss(CONTENT, { ...createRun({ seed }), lastBossType }).id);
    const others = TYPES.filter((type) => type !== lastBossType);
    for (const type of others) expect(draws.filter((drawn) => drawn === type).length / 3000).toBeCloseTo(1 / others.length, 1);
  });
});

describe.each(TYPES)('%s', (boss) => {
  test.each([2, 3, 9])('in sector %i has +25 percent health and +15 percent damage a sector', (sector) => {
    const [base, scaled] = [1, sector].map((sector) => fight(boss, { sector }).run(1500));
    expect(scaled.of('bossSpawned')[0].hpMax).toBeCloseTo(base.of('bossSpawned')[0].hpMax * (1 + 0.25 * (sector - 1)));
    expect(base.of('playerHit', { source: boss === 'CARRIER' ? 'drone' : boss }).length).toBeGreaterThan(0);
    for (const { source, attack, amount } of scaled.of('playerHit')) {
      const first = base.of('playerHit', { source, attack })[0];
      if (first) expect(amount).toBeCloseTo(first.amount * (1 + 0.15 * (sector - 1)));
    }
    expect(scaled.of('playerHit', { attack: base.of('playerHit')[0].attack }).length).toBeGreaterThan(0);
  });

  test.each(seeds(3))('falls to the expert with the starter weapon on %s', (seed) => {
    const game = start({ boss, seed }).until((world) => world.phase !== 'combat', createBot('expert'));
    expect([game.world.phase, game.world.enemies, game.of('bossFierce').length]).toEqual(['reward', [], 1]);
    expect(game.world.offer.cards.map(({ kind }) => kind)).toEqual(['newRare', 'upgradeWeapon', 'overclock']);
  });
});

describe('the turret', () => {
  test('locks on for 0.4 s, fires 5 to 8 shots, and cools down for 1.2 s', () => {
    const game = fight('TURRET').run(6000);
    const volleys = game.of('attack', { attack: 'volley' }).slice(0, -1);
    expect(new Set(warnings(game, 'TURRET', 'LOCK-ON'))).toEqual(new Set([24]));
    expect(new Set(volleys.map(({ count }) => count))).toEqual(new Set([5, 6, 7, 8]));
    for (const volley of volleys) {
      const next = game.of('telegraph').find(({ tick }) => tick > volley.tick);
      const shots = game.of('enemyFired').filter(({ tick }) => tick >= volley.tick && tick < next.tick);
      expect([shots.length, next.tick - shots.at(-1).tick]).toEqual([volley.count, 72]);
    }
  });

  test('always fires 8 after its first phase, with the same warning', () => {
    const game = fierce(fight('TURRET')).run(1500);
    expect(new Set(game.of('attack', { attack: 'volley' }).map(({ count }) => count))).toEqual(new Set([8]));
    expect(new Set(warnings(game, 'TURRET', 'LOCK-ON'))).toEqual(new Set([24]));
  });

  test.each(seeds(4))('visits each of its 2 or 3 anchors on %s', (seed) => {
    const game = fight('TURRET', { seed });
    const anchors = game.world.room.placesOf(({ marks }) => marks === 'anchor');
    expect([2, 3]).toContain(anchors.length);
    for (const anchor of anchors) game.until(({ boss }) => distance(boss, anchor) < 0.6, {}, 3000);
  });
});

describe('the carrier', () => {
  const swatDrones = (game, ticks) => {
    for (let i = 0; i < ticks; i++) for (const enemy of game.run(1).world.enemies) if (enemy.kind === 'drone') enemy.hp = 0;
    return game.of('attack', { attack: 'deploy' });
  };

  test('deploys 2 to 4 drones every 3 s, and shoots in between', () => {
    const game = fight('CARRIER');
    const deploys = swatDrones(game, 5000);
    expect(new Set(gaps(deploys))).toEqual(new Set([180]));
    expect(new Set(deploys.map(({ count }) => count))).toEqual(new Set([2, 3, 4]));
    expect(game.of('enemySpawned', { kind: 'drone' })).toHaveLength(deploys.reduce((sum, { count }) => sum + count, 0));
    expect(new Set([...warnings(game, 'CARRIER', 'DEPLOY'), ...warnings(game, 'CARRIER', 'AIM')])).toEqual(new Set([30]));
    expect(game.of('attack', { source: 'CARRIER', attack: 'shot' }).length).toBeGreaterThan(3);
  });

  test('deploys 3 or 4 at a time in its last phase, on the same beat', () => {
    const game = fight('CARRIER');
    game.world.boss.hp = game.world.boss.hpMax * 0.3;
    const deploys = swatDrones(game, 3000);
    expect([new Set(deploys.map(({ count }) => count)), new Set(gaps(deploys))]).toEqual([new Set([3, 4]), new Set([180])]);
  });

  test('never has more than 10 drones, and they die with it', () => {
    const game = fight('CARRIER');
    let most = 0;
    for (let i = 0; i < 2500; i++) most = Math.max(most, game.run(1).world.enemies.length - 1);
    expect([9, 10]).toContain(most);
    expect(game.of('attack', { attack: 'deploy' }).at(-1).dronesAlive).toBe(most);
    game.world.boss.hp = 0;
    expect(game.run(1).world.enemies).toEqual([]);
  });
});

describe('the chaser', () => {
  /** Stops as a dash along the open middle of the arena starts to wind up. */
  function faceDash(playerX, game = fight('CHASER')) {
    game.until(({ boss }) => boss.timer === 1);
    game.place(game.world.player, playerX, 0);
    Object.assign(game.place(game.world.boss, playerX - 8, 0).facing, { x: 1, z: 0 });
    return game.until(({ boss }) => boss.state === 'windup');
  }
  const finish = (game, input) => game.until(({ boss }) => !boss.attack, input).run(20);

  test('shows CHARGE for 0.6 s, and the dash hurts once, with knock-back', () => {
    const game = finish(faceDash(3));
    expect(warnings(game, 'CHASER', 'CHARGE')).toEqual([36]);
    expect(game.of('playerHit')).toMatchObject([{ source: 'CHASER', attack: 'dash', amount: 40 }]);
    expect(game.world.player.x).toBeGreaterThan(4.5);
  });

  test("the dash's damage comes from Havok's contact alone", () => {
    const game = faceDash(3);
    const { physics, player } = game.world;
    physics.remove(player);
    physics.teleport = () => {};
    game.until(({ boss }) => boss.x > player.x + 2);
    expect(game.of('playerHit')).toEqual([]);
  });

  test('keeps the direction that its line showed, and misses a mech that steps aside', () => {
    const game = faceDash(3);
    const line = { ...game.world.boss.facing };
    game.until(({ boss }) => boss.x > 4, { moveZ: 16 });
    expect([game.world.boss.facing, game.of('playerHit')]).toEqual([line, []]);
  });

  test('is stunned by a wall, where a fierce one marks a shock wave', () => {
    const dashIntoWall = (game) => faceDash(12, game).until(({ boss }) => !boss.attack, { moveZ: 16 });
    const calm = dashIntoWall(fight('CHASER'));
    expect([calm.world.boss.state, calm.world.hazards]).toEqual(['stunned', []]);
    const angry = fierce(faceDash(12));
    angry.until(({ boss }) => !boss.attack, { moveZ: 16 }).run(60);
    expect(warnings(angry, 'CHASER', 'SHOCKWAVE')).toEqual([48]);
  });

  test('marks the whole of its charge, far past the bright part of the line', () => {
    const game = fight('CHASER').until(({ boss }) => boss.timer === 1);
    const { player, boss, room } = game.world;
    game.place(player, 10, 0);
    Object.assign(game.place(boss, -10, 0).facing, { x: 1, z: 0 });
    game.until(() => boss.state === 'windup');
    expect([boss.attack.mark.size, boss.x + markedLength(room, boss, boss.attack) > player.x]).toEqual([9, true]);
    expect(finish(game).of('playerHit')).toMatchObject([{ attack: 'dash' }]);
  });

  test('does no harm once a knock has carried it out of its lane', () => {
    const game = faceDash(3).until(({ boss }) => boss.state === 'attack');
    const { player, boss } = game.world;
    game.place(player, 3, 3);
    game.place(boss, boss.x, 3);
    finish(game);
    expect([boss.x < player.x, game.of('playerHit')]).toEqual([true, []]);
  });

  test('smashes a crate in its way and goes on', () => {
    const game = faceDash(3);
    game.prop('crate', -1.5, 0);
    expect(finish(game).of('propBroken')).toHaveLength(1);
    expect(game.of('playerHit')).toHaveLength(1);
  });

  test('bumps after its own wind-up when close, and never hurts twice in 0.6 s', () => {
    const game = fight('CHASER').run(4000);
    expect(new Set(warnings(game, 'CHASER', 'BUMP'))).toEqual(new Set([33]));
    expect(Math.min(...gaps(game.of('playerHit')))).toBeGreaterThanOrEqual(36);
  });

  test.each([
    [16, 0],
    [16, 16],
    [-16, -16],
    [0, 16],
    [-16, 16],
  ])('never pushes a mech that hugs the wall at %i, %i out of the room', (moveX, moveZ) => {
    const game = start({ boss: 'CHASER', invulnerable: true, sector: 3 });
    for (let i = 0; i < 2400; i++) {
      const { player, boss, props, room } = game.run(1, { moveX, moveZ }).world;
      if ([player, boss, ...props].some((unit) => room.walls.isSolidAt(unit))) expect.fail(`a body is in a wall at tick ${i}`);
    }
    expect(game.of('playerHit', { attack: 'dash' }).length).toBeGreaterThan(3);
  });
});
