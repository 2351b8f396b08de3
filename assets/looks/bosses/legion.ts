import { hover, joint, type Model, spokes } from '../../../src/render/models/model';
import { BONE, CRIMSON, FURNACE, HOSTILE_EYE, IRON, OXIDE, OXIDE_MARKED } from '../../../src/render/models/paint';
import { around, barrel, both, box, drum, join, rod } from '../../../src/render/models/solids';
import { partOf } from './kit';

const SHARD = join(
  barrel(OXIDE, 0.17, 0.62, [0, 0, 0], 0.05, 4),
  barrel(HOSTILE_EYE, 0.1, 0.1, [0, 0, -0.34], 1, 4),
  box(BONE, [0.5, 0.03, 0.16], [0, 0, -0.16]),
);

/** One shell of the swarm turns as a whole. It draws in before an attack, thins as it is hurt, and flies apart to scatter. */
function shell(count: number, radius: number, height: number, radiansPerSecond: number): Model['parts'][number] {
  return {
    solids: SHARD,
    copies: spokes(count, radius, height, 0),
    motion(shard, pose) {
      const start = shard.yaw;
      const turn = start + pose.seconds * radiansPerSecond - pose.yaw;
      const out = radius * (1 - pose.windup * 0.25 + pose.away * 2.5) + Math.sin(pose.seconds * 2 + start * 3) * 0.14;
      shard.x = Math.sin(turn) * out;
      shard.z = Math.cos(turn) * out;
      shard.y += Math.sin(pose.seconds * 3 + start * 2) * 0.2 + pose.away * 3;
      shard.yaw = turn + (Math.sign(radiansPerSecond) * Math.PI) / 2;
      if ((start * 7.3 + height) % 1 < pose.damage * 0.45) shard.size = 0;
    },
  };
}

const fade = hover(0.1, (piece, pose) => {
  piece.size *= 1 - pose.away;
});

const queen = (name: string): Model['parts'][number] =>
  partOf(
    'legion',
    name,
    1.8,
    fade,
    barrel(BONE, 0.3, 0.9, [0, 0, 0.5], 0.05, 4),
    barrel(HOSTILE_EYE, 0.26, 0.3, [0, 0, -0.1], 1, 6),
    barrel(CRIMSON, 0.08, 0.9, [0, 0, -0.7], 5, 6),
    both(box(OXIDE_MARKED, [0.7, 0.05, 0.3], [0.45, 0.15, -0.2], { turn: [0, 35, 15] })),
  );

/** Shells of small machines round one burning heart. */
export const legion: Model = {
  parts: [
    {
      copies: [joint([0, 1.9, 0])],
      motion: fade,
      solids: join(
        drum(FURNACE, 0.62, 0.7, [0, 0.35, 0], 0.3, 6),
        drum(FURNACE, 0.15, 0.7, [0, -0.35, 0], 4, 6),
        around(6, 0, rod(IRON, 0.07, [0, -0.8, 0.2], [0, 0, 0.75], 1, 4), rod(BONE, 0.08, [0, 0, 0.75], [0, 1.2, 0.3], 0.1, 4)),
      ),
    },
    shell(10, 1.05, 1, 1.6),
    shell(14, 1.5, 1.7, -1.1),
    shell(11, 1.25, 2.4, 1.4),
    shell(7, 0.75, 3, -2),
    queen('leftQueen'),
    queen('rightQueen'),
  ],
};
