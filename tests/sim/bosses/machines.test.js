import { describe, expect, test } from 'vitest';
import { createBot } from '../../../src/bots/bot';
import { Audit } from '../../../src/cli/balance/audit';
import { hasWayOut } from '../../../src/cli/balance/escape';
import { tryTraps } from '../../../src/cli/balance/traps';
import { CONTENT } from '../../../src/sim/content/content';
import { beamAlong } from '../../../src/sim/core/attack';
import { distance } from '../../../src/sim/core/math/vector';
import { createRun } from '../../../src/sim/newRun';
import { drawBoss } from '../../../src/sim/systems/rooms/bossDraw';
import { dodging, inPhase } from '../../support/bossFights';
import { disposeGamesAfterEach, gaps, range, seeds, start } from '../../support/game';
import { havok } from '../../support/havok';
import { hit, shotsOf, topple } from '../../support/promises';

disposeGamesAfterEach();

const MACHINES = Object.entries(CONTENT.bosses);
const attacksOf = ({ phases }) => phases.flatMap((phase) => phase.attacks);

test('each sector has one machine of each type, and meets only its own', () => {
  for (const sector of [1, 2, 3]) {
    const own = MACHINES.filter(([, machine]) => machine.sector === sector);
    expect(own.map(([, { bossType }]) => bossType)).toEqual(['TURRET', 'CHASER', 'CARRIER']);
    const drawn = seeds(40).map((seed) => drawBoss(CONTENT, createRun({ seed, sector })));
    expect(new Set(drawn.map(({ id, trait }) => trait ?? id))).toEqual(new Set(own.map(([id]) => id)));
  }
});

test('the endless sectors draw from all nine, lean to those met least, and add a trait', () => {
  const bossesMet = { TURRET: 1, kiln: 1 };
  const drawn = seeds(1500).map((seed) => drawBoss(CONTENT, { ...createRun({ seed, sector: 5 }), bossesMet }));
  const times = (id) => drawn.filter((boss) => boss.id === id).length;
  expect(new Set(drawn.map(({ id }) => id)).size).toBe(9);
  expect(times('panopticon')).toBeGreaterThan(3 * times('kiln'));
  expect(new Set(drawn.map(({ trait }) => trait))).toEqual(new Set(Object.keys(CONTENT.bossTraits)));
  const { boss, run } = start({ sector: 5, room: 11 }).world;
  expect([boss.hpMax, run.bossesMet]).toEqual([CONTENT.bosses[boss.machine].hp * 2, { [boss.machine]: 1 }]);
});

test('a machine that was asked for has a trait only at the threat level that gives every boss one', () => {
  const traitOf = (options) => start({ boss: 'kiln', ...options }).world.boss.elite;
  expect([traitOf({ threat: 9 }), traitOf({ sector: 5 })]).toEqual([null, null]);
  expect(Object.keys(CONTENT.bossTraits)).toContain(traitOf({ threat: 10 }));
});

test.each(MACHINES)('%s is fought in sector 1 when no sector is asked for', (id) => {
  const { boss, run } = start({ boss: id }).world;
  expect([boss.machine, run.sector]).toEqual([id, 1]);
});

test('a dash skips the entrance', () => {
  const arrival = (input) =>
    start({ boss: 'kiln' })
      .run(10)
      .until(({ boss }) => boss.state !== 'arriving', input).world.roomTick;
  expect([arrival({}), arrival({ boost: true })]).toEqual([120, 28]);
});

test("the turret's volley keeps its beat in the last phase, even when it is frenzied", () => {
  const game = inPhase('TURRET', 0.3);
  game.world.boss.traits = CONTENT.bossTraits.frenzied;
  expect(new Set(gaps(game.run(1500).of('attack', { attack: 'volley' })))).toEqual(new Set([24 + 42 + 72]));
});

test('each pylon of the fortress keeps a fifth of the damage from its body', () => {
  const game = inPhase('panopticon', 1);
  const taken = game.world.boss.parts.map((pylon) => {
    pylon.hp = 0;
    return Math.round(hit(game.run(2), game.world.boss));
  });
  expect(taken).toEqual([60, 80, 100]);
});

test('the borer cannot be hit under the floor, and is open when it comes up where it showed', () => {
  const game = inPhase('lamprey', 0.9)
    .until(({ boss }) => boss.hidden)
    .run(1);
  const { boss, hazards } = game.world;
  const mark = hazards.find(({ cause }) => cause.attack === 'burrow');
  expect(hit(game, boss)).toBe(0);
  game.until(() => !boss.hidden).run(1);
  expect([distance(boss, mark) < 0.5, boss.poise.openTicks > 0]).toEqual([true, true]);
});

test('the foundry builds a gun on a wreck, and the artillery leaves craters and rubble', () => {
  const foundry = inPhase('midwife', 0.9);
  foundry.until(({ enemies }) => enemies.some(({ kind }) => kind === 'gunNest'), dodging(foundry), 3000);
  const [nest] = foundry.of('enemySpawned', { kind: 'gunNest' });
  expect(foundry.of('enemyKilled', { x: nest.x, z: nest.z })).toHaveLength(1);
  inPhase('kiln', 0.9).until(
    ({ hazards, props }) => hazards.some(({ kind }) => kind === 'molten') && props.some(({ kind }) => kind === 'rubble'),
    {},
    2000,
  );
});

describe('the foundry leaves a way off the wall', () => {
  test('with no more than six drones', () => {
    const alive = ['a', 'b', 'c', 'd'].map(
      (seed) =>
        inPhase('midwife', 0.3, { seed })
          .run(1200)
          .world.enemies.filter(({ kind }) => kind === 'drone').length,
    );
    expect(Math.max(...alive)).toBe(6);
  });

  test('with room for a mech between two shots of its ring, 10 m out', () => {
    const ringIn = (world) => shotsOf({ world }, ({ cause }) => cause.attack === 'blowOff');
    const { world } = inPhase('midwife', 0.3).until((now) => ringIn(now).length > 0);
    const [first, ...others] = ringIn(world);
    const gap = 10 * Math.min(...others.map(({ along }) => distance(along, first.along)));
    expect(gap).toBeGreaterThan(2 * (first.radius + world.player.shotRadius));
  });

  test.each(['blind-19', 'tune-42', 'tune-9312', 'tune-12052'])('on %s', (seed) => {
    expect(tryTraps(havok, seed, 'midwife').trapped).toBe(0);
  });
});

describe.each(MACHINES.filter(([, { sector }]) => sector === 1))('%s with its parts shot off', (id, machine) => {
  const strong = machine.phases[2].attacks.filter(({ weakened }) => weakened);

  /** The attacks that it uses in its last phase, and the audit's faults. */
  function watch(partsLost) {
    const game = inPhase(id, 0.3);
    for (const part of game.world.boss.parts.slice(0, partsLost)) hit(game, part, 1e6);
    const [audit, dodge, used] = [new Audit(), dodging(game), new Set()];
    game.run(3000, (world) => {
      audit.observe(world);
      for (const { attack } of [world.boss, ...world.boss.mounts]) used.add(attack);
      return dodge(world);
    });
    return { forms: strong.map((attack) => [used.has(attack), used.has(attack.weakened)]), faults: Object.values(audit.faults) };
  }

  test('keeps the full form of its own attacks while one part is left', () => {
    expect(strong.length).toBeGreaterThan(0);
    expect(watch(1).forms).toEqual(strong.map(() => [true, false]));
  });

  test('falls back on their weakened forms, each warned of and inside its mark', () => {
    expect(watch(2)).toEqual({ forms: strong.map(() => [false, true]), faults: [0, 0, 0, 0] });
  });
});

// A built mech shoots the parts off before the second phase, so an attack that waits for it is never seen.
test.each(MACHINES.filter(([, { sector }]) => sector > 1))('every part of %s attacks in its first phase', (id, machine) => {
  const game = inPhase(id, 1);
  game.run(2400, dodging(game));
  const armed = new Set(game.of('attack').map(({ unit }) => unit));
  const idle = game.world.boss.parts.filter((part) => !armed.has(part.id));
  expect([idle.map(({ name }) => name), game.world.boss.parts.length]).toEqual([[], Object.keys(machine.parts).length]);
});

test('in a slow fight `expert` shoots the parts off first, and `regular` keeps to the body', () => {
  const partsLeft = (name) => {
    const game = start({ boss: 'CHASER', invulnerable: true });
    game.until(({ boss }) => boss.phase === 1, createBot(name), 30_000);
    return game.world.boss.parts.filter(({ hp }) => hp > 0).length;
  };
  expect([partsLeft('expert'), partsLeft('regular')]).toEqual([0, 2]);
});

describe.each(MACHINES)('%s', (id, machine) => {
  test('has its own arenas, three phases, parts, an opening, and five attacks with more than one answer', () => {
    const attacks = attacksOf(machine).filter(({ name }) => name !== 'ambush');
    expect([machine.phases.length, CONTENT.arenas[id.toLowerCase()].length]).toEqual([3, 2]);
    expect(new Set(attacks.map(({ name }) => name)).size).toBeGreaterThanOrEqual(5);
    expect(new Set(attacks.map(({ answer }) => answer)).size).toBeGreaterThan(1);
    expect(attacks.some(({ opens, onWall }) => opens || onWall)).toBe(true);
    expect(Object.keys(machine.parts).filter((part) => attacks.some(({ from }) => from === part)).length).toBeGreaterThanOrEqual(
      2,
    );
  });

  test('gives each attack of a phase its own name', () => {
    for (const { attacks } of machine.phases) expect(new Set(attacks.map(({ name }) => name)).size).toBe(attacks.length);
  });

  test('announces itself, each phase and its fierceness once, and wrecks its arena', () => {
    const game = inPhase(id, 1, { sector: 3 });
    const pillars = () => game.world.props.filter(({ kind }) => kind === 'pillar').length;
    const before = pillars();
    for (const share of [0.6, 0.45, 0.3, 0.1]) game.run(2).world.boss.hp = game.world.boss.hpMax * share;
    expect(game.of('bossSpawned')).toMatchObject([{ bossId: id, bossType: machine.bossType, hpMax: machine.hp * 1.5 }]);
    expect([game.of('bossPhase').map(({ phase }) => phase), game.of('bossFierce').length]).toEqual([[2, 3], 1]);
    expect(pillars()).toBeLessThan(before);
  });

  test('overlaps the attacks of its last phase, each warned of and inside its mark', () => {
    const game = inPhase(id, 0.3);
    const audit = new Audit();
    const [dodge, lap] = [dodging(game), createBot('circler')];
    let most = 0;
    game.run(5000, (world) => {
      audit.observe(world);
      most = Math.max(most, [world.boss, ...world.boss.mounts].filter(({ attack }) => attack).length);
      return world.roomTick < 4000 ? dodge(world) : { ...lap(world), fire: false };
    });
    const used = new Set(game.of('attack', { source: machine.bossType }).map(({ attack }) => attack));
    // These two need the mech to stand close.
    const unused = machine.phases[2].attacks.filter(({ name }) => !used.has(name) && name !== 'bump' && name !== 'slash');
    expect([unused.map(({ name }) => name), most > 1, Object.values(audit.faults)]).toEqual([[], true, [0, 0, 0, 0]]);
    expect(game.of('playerHit').length).toBeGreaterThan(0);
  });

  test.each(CONTENT.arenas[id.toLowerCase()])('has a lap round $id, without which circling would not be measured', (arena) => {
    const game = start({ boss: id, invulnerable: true, content: { arenas: { [id.toLowerCase()]: [arena] } } });
    const lap = createBot('circler');
    let radians = 0;
    game.run(1100, (world) => {
      const { x, z, previous } = world.player;
      radians += Math.atan2(previous.x * z - previous.z * x, previous.x * x + previous.z * z);
      return lap(world);
    });
    expect(radians).toBeGreaterThan(2 * Math.PI);
  });

  test('leaves a repair kit at each new phase, and a larger one when it falls', () => {
    const game = inPhase(id, 0.3).run(200);
    game.mech.hull = 5;
    game.win().run(300);
    expect(
      game
        .of('pickedUp', { kind: 'repair' })
        .map(({ amount }) => amount)
        .sort(),
    ).toEqual([40, 40, 60]);
  });

  test('loses the attacks of the parts that are shot off, which pay', () => {
    const game = inPhase(id, 0.3);
    for (const part of game.world.boss.parts) hit(game, part, 1e6);
    const paid = game.run(1).world.pickups.filter(({ kind }) => kind === 'parts');
    expect(paid.map(({ amount }) => amount)).toEqual(Object.values(machine.parts).map(({ parts }) => parts));
    const lostNames = attacksOf(machine)
      .filter(({ from }) => from in machine.parts)
      .map(({ name }) => name);
    expect(
      game
        .run(1200)
        .of('attack')
        .filter(({ attack }) => lostNames.includes(attack)),
    ).toEqual([]);
    expect(game.of('partDestroyed').map(({ part }) => part)).toEqual(Object.keys(machine.parts));
  });

  test('stops every wind-up when it is staggered', () => {
    const game = inPhase(id, 0.3).until(({ boss }) => !boss.hidden && boss.mounts.some(({ state }) => state === 'windup'));
    const { boss } = game.world;
    const isOwn = ({ unit }) => [boss, ...boss.mounts].some((attacker) => attacker.id === unit);
    const before = game.of('attack').filter(isOwn).length;
    topple(game, boss);
    expect(game.run(149).of('attack').filter(isOwn)).toHaveLength(before);
  });

  test('leaves a starting mech a way out', () => {
    expect(tryTraps(havok, 'way-out', id, 900).trapped).toBe(0);
  });
});

describe('the audit', () => {
  test('counts a shot that lands outside its fan', () => {
    const game = inPhase('cutlass', 0.9).until(({ boss }) =>
      boss.mounts.some(({ attack, timer }) => attack?.name === 'crescent' && timer > 30),
    );
    const audit = new Audit();
    audit.warnings.set(game.world.boss.parts[1].id, -1000);
    game.until((world) => audit.observe(world) ?? world.events.some(({ attack }) => attack === 'crescent'));
    const { boss, player, shots } = game.world;
    const sabre = boss.parts[1];
    game.place(player, sabre.x - sabre.facing.x * 4, sabre.z - sabre.facing.z * 4);
    Object.assign(shots.at(shots.count - 1), { x: player.x, z: player.z });
    audit.observe(game.run(1).world);
    expect(audit.faults.hitsOutsideMarks).toBe(1);
  });

  test('finds no way out of a blast wider than a mech can run, and one out of a narrow one', () => {
    const { room } = range().world;
    const blast = (radius) => [
      ...Array(40).fill([]),
      [{ x: 0, z: 0, along: { x: 0, z: 1 }, length: 0, radius, dashable: false }],
    ];
    expect([3, 9].map((radius) => hasWayOut(room, { x: 0, z: 0 }, blast(radius)))).toEqual([true, false]);
  });
});

test.each(
  Object.values(CONTENT.bosses)
    .flatMap(attacksOf)
    .filter(({ beams }) => beams),
)('the mark of $name shows all of the floor that its beams will cross', ({ beams, duration, arc }) => {
  const ticks = Array.from({ length: duration * beams.count }, (_, i) => [i % beams.count, Math.floor(i / beams.count)]);
  const ahead = ticks.map(([beam, tick]) => beamAlong({ x: 0, z: 0 }, { x: 0, z: 1 }, beams, beam, tick).z);
  expect(Math.min(...ahead)).toBeGreaterThanOrEqual(Math.cos((arc * Math.PI) / 180) - 1e-6);
});
