import { expect, test } from 'vitest';
import { FRAME_MODELS } from '../../assets/looks/frames';
import { KINDS } from '../../src/render/effects/kinds';
import { Particles } from '../../src/render/effects/particles';
import { Wrecks } from '../../src/render/effects/wrecks';
import { centreOf } from '../../src/render/models/faces';
import { Pose } from '../../src/render/models/model';
import { BONE_FLOATS, Skeleton } from '../../src/render/models/skeleton';
import { TILES } from '../../src/sim/content/rooms';
import { Room } from '../../src/sim/core/room';
import { unseen } from '../support/unseen';

/** 32 m by 32 m: floor to the west of the middle, and one kind of cell to the east. */
const halfOf = (symbol) =>
  new Room({ id: 'half', columns: 20, rows: 20, cells: ('.'.repeat(10) + symbol.repeat(10)).repeat(20) }, TILES);

/** Where the pieces of 20 wrecks lie after 5 s of frames. */
function wreckPieces(room, place, reducedMotion = false) {
  const skeleton = new Skeleton(FRAME_MODELS.standard);
  const floats = new Float32Array(skeleton.bones.length * BONE_FLOATS);
  const rig = { skeleton, bones: { floats, take: () => 0 }, place() {} };
  return Array.from({ length: 20 }).flatMap(() => {
    const wrecks = new Wrecks();
    wrecks.add(rig, Object.assign(new Pose().reset(), place, { scale: 1.4 }), 0, 3.4, room);
    for (let frame = 0; frame < 150; frame++) wrecks.draw({ seconds: frame / 30, reducedMotion });
    return skeleton.bones.flatMap((solids, bone) => {
      const { x, y, z } = centreOf(solids.flatMap(({ rings }) => rings.flat()));
      const rows = [0, 4, 8].map((row) => floats.subarray(bone * BONE_FLOATS + row));
      const [east, , north] = rows.map(([a, b, c, d]) => (a * x + b * y + c * z + d) * 1.4);
      return rows.some(([a, b, c]) => a || b || c) ? { x: place.x + east, z: place.z + north } : [];
    });
  });
}

/** Where 100 bits of debris lie after 5 s of frames. */
function debrisPieces(room, place, reducedMotion = false) {
  const particles = new Particles(100);
  particles.burst(KINDS.debris, place, 100);
  let pieces;
  for (let frame = 0; frame < 150; frame++) {
    pieces = [];
    const debris = { draw: ({ x, z }) => pieces.push({ x, z }) };
    particles.draw({ view: { room }, seconds: frame / 30, reducedMotion, effects: unseen }, { debris });
  }
  return pieces;
}

const KINDS_OF_PIECE = {
  'pieces of a wreck': wreckPieces,
  'pieces of a wreck under reduced motion': (room, place) => wreckPieces(room, place, true),
  'bits of debris': debrisPieces,
  'bits of debris under reduced motion': (room, place) => debrisPieces(room, place, true),
};

const EDGES = [
  ['a pit', halfOf('o'), { x: 0, z: 0 }, ({ x }) => x],
  ["the room's outline", halfOf('_'), { x: 0, z: 0 }, ({ x }) => x],
  ['the west wall', halfOf('.'), { x: -16, z: 0 }, ({ x }) => -16 - x],
  ['the south wall', halfOf('.'), { x: 0, z: -16 }, ({ z }) => -16 - z],
];

for (const [pieces, piecesOf] of Object.entries(KINDS_OF_PIECE)) {
  test.each(EDGES)(`no ${pieces} hang in the air past %s`, (_, room, place, metresPast) => {
    const left = piecesOf(room, place).map(metresPast);
    expect(left.length).toBeGreaterThan(10);
    expect(Math.max(...left)).toBeLessThan(0.001);
  });
}

test('on open floor every piece stays', () => {
  const [room, middle] = [halfOf('.'), { x: 0, z: 0 }];
  expect(wreckPieces(room, middle)).toHaveLength(20 * new Skeleton(FRAME_MODELS.standard).bones.length);
  expect(debrisPieces(room, middle)).toHaveLength(100);
});
