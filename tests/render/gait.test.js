import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BOSS_MODELS } from '../../assets/looks/bosses/models';
import { ENEMY_MODELS } from '../../assets/looks/enemies/models';
import { FRAME_MODELS } from '../../assets/looks/frames';
import { Pose } from '../../src/render/models/model';
import { BONE_FLOATS, Skeleton } from '../../src/render/models/skeleton';
import { Gait } from '../../src/render/views/gait';

const WALKERS = Object.entries({ ...FRAME_MODELS, ...ENEMY_MODELS, ...BOSS_MODELS }).filter(([, { legs }]) => legs);

/** For each frame of a straight walk, where the drawn end of each shin is in the room. */
function walk(model, angle, speed) {
  const skeleton = new Skeleton(model);
  const facing = { x: Math.sin(angle), z: Math.cos(angle) };
  const unit = {
    x: 0,
    z: 0,
    radius: 0.6,
    facing,
    drive: { x: facing.x * speed, z: facing.z * speed },
    firedTick: -99,
    hitTick: -99,
  };
  const [gait, pose, bones] = [new Gait(unit, skeleton), new Pose(), new Float32Array(skeleton.bones.length * BONE_FLOATS)];
  const { foot, shin } = model.legs;
  const perLeg = foot ? 3 : 2;
  const firstShin = skeleton.bones.length - skeleton.footholds.length * perLeg + 1;
  return Array.from({ length: 240 }, (_, tick) => {
    Object.assign(unit, { previous: { x: unit.x, z: unit.z }, x: unit.x + unit.drive.x / 60, z: unit.z + unit.drive.z / 60 });
    const frame = { view: { run: { tick } }, blend: 1, elapsed: 1 / 60, seconds: tick / 60 };
    gait.pose(pose, unit, frame);
    gait.plant(pose, frame);
    skeleton.pose(bones, 0, pose);
    return skeleton.footholds.map((_, leg) => {
      const b = (firstShin + leg * perLeg) * BONE_FLOATS;
      const [x, y, z] = [0, 4, 8].map((row) => bones[b + row + 3] - bones[b + row + 1] * shin.length);
      return { x: pose.x + x, y: pose.y + y - (foot?.ankle ?? 0), z: pose.z + z };
    });
  });
}

test.each(WALKERS)('as %s walks, a foot stands still on the floor in most frames', (_, model) => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 359 }), fc.integer({ min: 2, max: 7 }), (degrees, speed) => {
      const frames = walk(model, (degrees * Math.PI) / 180, speed).slice(60);
      const planted = frames
        .slice(1)
        .filter((feet, i) =>
          feet.some(({ x, y, z }, leg) => Math.abs(y) < 0.02 && Math.hypot(x - frames[i][leg].x, z - frames[i][leg].z) < 0.005),
        );
      expect(planted.length / frames.length).toBeGreaterThan(0.7);
    }),
    { seed: 11, numRuns: 8 },
  );
});
