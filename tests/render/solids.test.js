import { Plane } from '@babylonjs/core/Maths/math.plane';
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.pure';
import { expect, test } from 'vitest';
import { BOSS_MODELS } from '../../assets/looks/bosses/models';
import { COMPANION_MODELS } from '../../assets/looks/companions';
import { ELITE_LOOKS } from '../../assets/looks/enemies/elites';
import { ENEMY_MODELS } from '../../assets/looks/enemies/models';
import { FIXTURE_MODELS } from '../../assets/looks/fixtures';
import { FRAME_MODELS } from '../../assets/looks/frames';
import { HARDWARE } from '../../assets/looks/hardware';
import { LIVERIES, RIVAL_LIVERY } from '../../assets/looks/liveries';
import { HAMMER, HOIST } from '../../assets/looks/patches';
import { SECTOR_KITS } from '../../assets/looks/sectors/kits';
import { WEAPON_LOOKS } from '../../assets/looks/weapons';
import { boundsOf, centreOf, facesOf } from '../../src/render/models/faces';
import { Pose } from '../../src/render/models/model';
import { FINISH } from '../../src/render/models/paint';
import { BONE_FLOATS, Skeleton } from '../../src/render/models/skeleton';
import { transformed } from '../../src/render/models/solids';
import { CATALOG, FAMILIES } from '../../src/sim/catalog';

const solidsOf = (model, pose) =>
  new Skeleton(model)
    .atRest(pose)
    .flat()
    .filter((solid) => boundsOf(solid).half.length() > 0);

const MACHINES = Object.entries({
  ...FRAME_MODELS,
  ...ENEMY_MODELS,
  ...BOSS_MODELS,
  ...FIXTURE_MODELS,
  hammer: HAMMER,
  hoist: HOIST,
  ...Object.fromEntries(
    SECTOR_KITS.flatMap(({ pieces, barricade }, i) =>
      Object.entries({ ...pieces, barricade }).map(([piece, model]) => [`${piece} of sector ${i + 1}`, model]),
    ),
  ),
  ...Object.fromEntries(Object.entries(COMPANION_MODELS).map(([look, model]) => [`${look} companion`, model])),
  ...Object.fromEntries(Object.entries(ELITE_LOOKS).map(([trait, { pack }]) => [`${trait} pack`, pack])),
  ...Object.fromEntries(Object.entries(WEAPON_LOOKS).map(([id, { model }]) => [id, model])),
}).map(([id, model]) => ({ id, solids: solidsOf(model) }));

const idsWhere = (isFaulty) => MACHINES.filter(({ solids }) => isFaulty(solids)).map(({ id }) => id);

const planeOf = ({ corners: [a, b, c] }) => Plane.FromPoints(a, c, b);
const isWithin = (planes, point, metres) => planes.every((plane) => plane.signedDistanceTo(point) < metres);

/** Points on a face: along its edges, and toward its middle. */
function pointsOn({ corners }) {
  const middle = centreOf(corners);
  const shares = [0, 0.125, 0.25, 0.375, 0.5, 0.625, 0.75, 0.875];
  return corners.flatMap((corner, i) =>
    [middle, corners[(i + 1) % corners.length]].flatMap((end) => shares.map((share) => Vector3.Lerp(corner, end, share))),
  );
}

/** Where two faces meet, each runs along the edge the other way. One that does not is culled, and leaves a hole. */
function hasHole(solid) {
  const all = solid.rings.flat();
  const edges = facesOf(solid).flatMap(({ corners }) =>
    corners.map((corner, i) => `${all.indexOf(corner)} ${all.indexOf(corners[(i + 1) % corners.length])}`),
  );
  return new Set(edges).size < edges.length;
}

/** Whether some piece is more than 4 cm from all that is joined to the first, or to the floor. */
function hasLoosePiece(solids) {
  const pieces = solids.map(facesOf).map((faces) => ({ planes: faces.map(planeOf), points: faces.flatMap(pointsOn) }));
  const reaches = (a, b) => a.points.some((point) => isWithin(b.planes, point, 0.04));
  const joined = new Set(pieces.filter(({ points }, i) => i === 0 || points.some(({ y }) => y < 0.08)));
  for (const a of joined) for (const b of pieces) if (!joined.has(b) && (reaches(a, b) || reaches(b, a))) joined.add(b);
  return joined.size < pieces.length;
}

/** Whether two paints show in one place, on faces that look the same way and not down. */
function flickers(solids) {
  const pieces = solids.map((solid) => ({ solid, planes: facesOf(solid).map(planeOf) }));
  const faces = pieces.flatMap((piece) => facesOf(piece.solid).map((face, i) => ({ piece, face, plane: piece.planes[i] })));
  const isLevelWith = (a, b) => Vector3.Dot(a.normal, b.normal) > 0.99999 && Math.abs(a.d - b.d) < 0.0008;
  const showsOn = ({ piece, plane }, point) =>
    isWithin(
      piece.planes.filter((other) => other !== plane),
      point,
      -0.003,
    ) && !pieces.some(({ planes }) => isWithin(planes, point.add(plane.normal.scale(0.004)), 0));
  return faces.some(
    (a) =>
      a.plane.normal.y > -0.3 &&
      faces.some(
        (b) =>
          a.piece.solid.paint.color !== b.piece.solid.paint.color &&
          isLevelWith(a.plane, b.plane) &&
          pointsOn(a.face).some((point) => showsOn(a, point) && showsOn(b, point)),
      ),
  );
}

test('no machine has a face that looks inward', () => {
  expect(idsWhere((solids) => solids.some(hasHole))).toEqual([]);
});

test('only machines with a halo, a swarm or a hologram have a piece that hangs in the air', () => {
  expect(idsWhere(hasLoosePiece).sort()).toEqual(['console', 'generator', 'legion', 'panopticon', 'warden']);
});

test('every enemy has red armor for the enemy colour to replace, and nothing harmless has any', () => {
  const isRed = (color) => color > 0 && color >> 16 >= ((color >> 8) & 255) * 2.5;
  const wearsRed = (solids) =>
    solids.some(({ paint }) => [FINISH.painted, FINISH.marked].includes(paint.finish) && isRed(paint.color));
  const hostile = [...Object.keys({ ...ENEMY_MODELS, ...BOSS_MODELS }), 'seaMine'];
  expect(idsWhere(wearsRed).filter((id) => !id.endsWith(' pack'))).toEqual(hostile);
  expect([...Object.values(LIVERIES), RIVAL_LIVERY].filter((livery) => livery.slice(0, 2).some(isRed))).toEqual([RIVAL_LIVERY]);
});

test('no machine has two paints on one surface', () => {
  expect(idsWhere(flickers)).toEqual([]);
});

test.each(Object.keys(FRAME_MODELS))(
  "all that the %s frame carries is joined to it, but for the shock family's halo",
  (frame) => {
    const guns = [0, 1, 2, 3].map((mount) => [`mount ${mount}`, solidsOf(WEAPON_LOOKS.needler.model, { mount })]);
    const hardware = FAMILIES.flatMap((family) =>
      [1, 3, 5].map((count) => [
        `${family} ${count}`,
        solidsOf(HARDWARE, { hardware: FAMILIES.map((each) => (each === family ? count : 0)) }),
      ]),
    );
    const loose = [...guns, ...hardware].filter(([, solids]) => hasLoosePiece([...solidsOf(FRAME_MODELS[frame]), ...solids]));
    expect(loose.map(([name]) => name)).toEqual(['shock 5']);
  },
);

test.each(Object.keys(CATALOG.enemies).filter((id) => CATALOG.enemies[id].recruit?.canBeElite))(
  "an elite's pack stays on a %s as it turns, leans, winds up and tumbles",
  (kind) => {
    const skeleton = new Skeleton(ENEMY_MODELS[kind]);
    for (const moves of [{}, { yaw: 2, legYaw: 1, leanX: 0.3, windup: 1, seconds: 3 }, { yaw: 4, legYaw: 4, tumble: 2 }]) {
      const pose = Object.assign(new Pose().reset(), { seconds: 0 }, moves);
      const bone = new Float32Array(BONE_FLOATS);
      skeleton.poseSeat(bone, 0, pose);
      const seat = Matrix.FromArray([...bone, 0, 0, 0, 1]).transpose();
      const [saddle] = transformed(solidsOf(ELITE_LOOKS.swift.pack), seat);
      const planes = facesOf(saddle).map(planeOf);
      const body = skeleton.atRest(pose)[0].flatMap(facesOf).flatMap(pointsOn);
      expect(body.some((point) => isWithin(planes, point, 0))).toBe(true);
    }
  },
);
