import { expect, test } from 'vitest';
import { BLASTS } from '../../src/render/effects/blastKinds';
import { KINDS } from '../../src/render/effects/kinds';
import { Particles } from '../../src/render/effects/particles';
import { TILES } from '../../src/sim/content/rooms';
import { Room } from '../../src/sim/core/room';

const room = new Room({ id: 'open', columns: 20, rows: 20, cells: '.'.repeat(400) }, TILES);

function burstOf(kind, count, size) {
  const particles = Object.assign(new Particles(count), { now: 0 });
  particles.burst(kind, { x: 0, z: 0 }, count, size);
  return particles;
}

/** Each sprite and chunk that is drawn at a moment, as its `form` and its `alpha`. */
function drawnAt(particles, seconds, reducedMotion) {
  const drawn = [];
  const sprites = {
    pen: {},
    stamp() {
      const { alpha, ...form } = this.pen;
      drawn.push({ form, alpha });
    },
  };
  const chunk = { draw: ({ x, y, z, yaw, tumble }) => drawn.push({ form: { x, y, z, yaw, tumble }, alpha: 1 }) };
  particles.draw({ view: { room }, seconds, reducedMotion, effects: sprites, decals: sprites }, { debris: chunk, casing: chunk });
  return drawn;
}

/** Early and later in the shortest life that one of a kind can have. */
const twiceDrawn = (particles, { life }, reducedMotion) =>
  [0.1, 0.5].map((share) => drawnAt(particles, share * life, reducedMotion));
const formsOf = (drawn) => drawn.map(({ form }) => form);

test.each(Object.entries(KINDS))('under reduced motion, %s particles keep their place, size and shape', (_, kind) => {
  const particles = burstOf(kind, 20);
  const [early, later] = twiceDrawn(particles, kind, true).map(formsOf);
  expect(early).toHaveLength(20);
  expect(later).toEqual(early);
  const moving = twiceDrawn(particles, kind, false).map(formsOf);
  expect(moving[1]).not.toEqual(moving[0]);
});

test('held sparks lie scattered round where they began, and fade', () => {
  const [early, later] = twiceDrawn(burstOf(KINDS.spark, 20), KINDS.spark, true);
  for (const [i, { form, alpha }] of early.entries()) {
    expect(Math.hypot(form.x, form.z)).toBeGreaterThan(0.2);
    expect(later[i].alpha).toBeLessThan(alpha);
  }
});

test.each(['debris', 'casing'])('a held %s lies on the floor from the first', (name) => {
  expect(drawnAt(burstOf(KINDS[name], 20), 0, true).map(({ form }) => form.y)).toEqual(Array(20).fill(0.06));
});

test.each(Object.entries(BLASTS))("the held ring of a %s blast shows the blast's true reach", (_, { ring }) => {
  expect(drawnAt(burstOf(ring, 1, 3), 0, true)[0].form.halfWidth).toBe(3);
});
