import { expect, test } from 'vitest';
import { BLAST_LOOKS, blastLookOf } from '../../assets/looks/blasts';
import { BOSS_MODELS } from '../../assets/looks/bosses/models';
import { playCues } from '../../src/audio/cues';
import { emitAmbience } from '../../src/render/effects/ambience';
import { BLASTS, CRACKS, EARTH } from '../../src/render/effects/blastKinds';
import { Effects } from '../../src/render/effects/effects';
import { KINDS } from '../../src/render/effects/kinds';
import { REACTIONS } from '../../src/render/effects/reactions';
import { SHAPE_NAMES } from '../../src/render/materials/spriteShapes';
import { Skeleton } from '../../src/render/models/skeleton';
import { CONTENT } from '../../src/sim/content/content';
import { MOVE_STEPS } from '../../src/sim/core/command';
import { TICK_SECONDS } from '../../src/sim/core/math/scalar';
import { distance } from '../../src/sim/core/math/vector';
import { dodging, inPhase } from '../support/bossFights';
import { disposeGamesAfterEach, fireAt, range, start } from '../support/game';

disposeGamesAfterEach();

const enemies = { topOf: () => ({ top: 4 }) };
const emitted = ({ air, wreckage }, kind) => [...air.ring, ...wreckage.ring].filter((particle) => particle.kind === kind);
const firstBlast = (game, name, input) => {
  const isIt = ({ type, source, attack }) => type === 'blast' && (attack === name || source === name);
  return game.until(({ events }) => events.some(isIt), input, 20_000).world.events.find(isIt);
};

function standingAgainst(boss, share) {
  const game = inPhase(boss, share);
  return [game, dodging(game)];
}
function against(kind) {
  const game = range({ invulnerable: true });
  game.spawn(kind, 9, 0);
  return [game, {}];
}
function using(options, input) {
  const game = range({ invulnerable: true, ...options });
  game.dummy(6, 0);
  game.spawn('gunner', -6, 0);
  game.mech.charge = 1;
  return [game, input];
}

/** How each blast that is not fire comes about. */
const SCENES = {
  slash() {
    const game = inPhase('cutlass', 1);
    return [game, ({ boss, player }) => game.place(player, boss.x - Math.sign(boss.x || 1) * 3, boss.z) && {}];
  },
  shockwave: () => standingAgainst('CHASER', 0.2),
  fissure: () => standingAgainst('lamprey', 1),
  burrow: () => standingAgainst('lamprey', 1),
  collapse: () => standingAgainst('kiln', 0.5),
  pour: () => against('ladle'),
  blink: () => against('wraith'),
  scatter: () => standingAgainst('legion', 0.2),
  steamBurst: () => using({ upgrades: ['incendiary', 'cryo'] }, fireAt(6, 0)),
  gravityMortar: () => using({ weapon: 'gravityMortar' }, fireAt(6, 0)),
  needler: () => using({ weapon: 'needler' }, fireAt(6, 0)),
  novaDash: () => using({ upgrades: ['novaDash'] }, { boost: true, moveX: MOVE_STEPS }),
  reactive: () => using({ upgrades: ['reactive'] }, {}),
  retribution: () => using({ upgrades: ['painEngine', 'ablative'] }, { action: 'system' }),
};

test.each(Object.keys(BLAST_LOOKS))('the blast of %s has no fireball or smoke, and its ring grows to its reach', (name) => {
  const [game, input] = SCENES[name]();
  const blast = firstBlast(game, name, input);
  const effects = new Effects(null);
  REACTIONS.blast(blast, { view: game.world, effects, enemies });
  const { ring } = BLASTS[BLAST_LOOKS[name]];
  expect([KINDS.fireball, KINDS.smoke, KINDS.scorch, KINDS.soot].flatMap((kind) => emitted(effects, kind))).toEqual([]);
  expect(emitted(effects, ring).map(({ halfWidth }) => halfWidth * ring.growth)).toEqual([expect.closeTo(blast.radius)]);
});

test("no enemy's attack has a piece of gear's id, which would give it that one's blast", () => {
  const gear = [CONTENT.weapons, CONTENT.upgrades, CONTENT.synergies].flatMap(Object.keys).filter((id) => id in BLAST_LOOKS);
  const attacks = [...Object.values(CONTENT.enemies), ...Object.values(CONTENT.bosses)]
    .flatMap((machine) => [...(machine.attacks ?? []), ...(machine.phases ?? []).flatMap((phase) => phase.attacks)])
    .map(({ name }) => name);
  expect(attacks).toContain('slash');
  expect(attacks.filter((name) => gear.includes(name))).toEqual([]);
});

test("release 1's blasts, which name no attack, go by their source", () => {
  expect(['barrel', 'gravityMortar'].map((source) => blastLookOf({ source }))).toEqual(['fire', 'gravity']);
});

test("reduced flashes dims CUTLASS's sweep to under half", () => {
  const [game, input] = SCENES.slash();
  const effects = new Effects(null);
  REACTIONS.blast(firstBlast(game, 'slash', input), { view: game.world, effects, enemies });
  const [full, reduced] = [false, true].map((reducedFlashes) => {
    const alphas = [];
    const sprites = { pen: {}, stamp: ({ shape }) => SHAPE_NAMES[shape] === 'cut' && alphas.push(sprites.pen.alpha) };
    effects.air.draw({ seconds: effects.air.now, effects: sprites, reducedFlashes }, null);
    return alphas[0];
  });
  expect(reduced / full).toBeLessThan(0.5);
});

test("CUTLASS's slash sounds like a blade", () => {
  const [game, input] = SCENES.slash();
  const events = [firstBlast(game, 'slash', input)];
  const sounds = [];
  playCues({ ...game.world, events, mechs: [] }, { x: 1, z: 0 }, (name) => name !== 'lowHull' && sounds.push(name));
  expect(sounds).toEqual(['mirrorBlade']);
});

test('every blast of a fissure breaks the floor, though they come faster than fireballs may', () => {
  const [game, input] = standingAgainst('lamprey', 1);
  const effects = new Effects(null);
  let blasts = 0;
  firstBlast(game, 'fissure', input);
  for (let tick = 0; tick < 60; tick++, game.run(1, input)) {
    effects.advance(TICK_SECONDS);
    for (const blast of game.world.events.filter(({ type, attack }) => type === 'blast' && attack === 'fissure')) {
      REACTIONS.blast(blast, { view: game.world, effects, enemies });
      blasts++;
    }
  }
  expect(blasts).toBeGreaterThan(3);
  expect(emitted(effects, CRACKS)).toHaveLength(blasts);
});

test('LAMPREY dives in a cloud of earth, and the floor cracks over it all the way', () => {
  const [game, input] = standingAgainst('lamprey', 1);
  const scenery = { view: game.until(({ boss }) => boss.hidden, input).world, effects: new Effects(null), enemies };
  const { boss, events } = scenery.view;
  const from = { x: boss.x, z: boss.z };
  for (const event of events.filter(({ type }) => type === 'attack')) REACTIONS.attack(event, scenery);
  expect(emitted(scenery.effects, EARTH).length).toBeGreaterThan(8);
  for (; boss.hidden; game.run(1, input)) emitAmbience(scenery);
  const cracks = emitted(scenery.effects, CRACKS);
  const path = [from, ...cracks, boss];
  expect(distance(from, boss)).toBeGreaterThan(4);
  expect(Math.max(...path.slice(1).map((place, i) => distance(place, path[i])))).toBeLessThan(2 * cracks[0].halfWidth);
});

test.each(Object.keys(CONTENT.bosses))('%s cracks the floor if it lands on it, and its dust starts clear of its body', (boss) => {
  const corners = new Skeleton(BOSS_MODELS[boss])
    .atRest()
    .flat()
    .flatMap(({ rings }) => rings.flat());
  const lands = corners.some(({ y }) => y < 0.3);
  const game = start({ boss });
  const scenery = { view: game.world, effects: new Effects(null), enemies };
  while (game.run(1).world.boss.state === 'arriving') emitAmbience(scenery);
  const gaps = emitted(scenery.effects, lands ? EARTH : KINDS.dust).map(
    (dust) => distance(dust, game.world.boss) - game.world.boss.shotRadius,
  );
  expect(emitted(scenery.effects, CRACKS)).toHaveLength(Number(lands));
  expect(gaps.length).toBeGreaterThan(8);
  expect(Math.min(...gaps)).toBeGreaterThan(1);
});
