import { CRUST, HAMMER, HOIST, PATCH_MODELS } from '../../../assets/looks/patches';
import type { PatchId } from '../../sim/catalog';
import { keysOf, lookUp } from '../../sim/core/math/lists';
import { FRACTION } from '../../sim/core/math/scalar';
import { normalize, type Vec } from '../../sim/core/math/vector';
import { CELL_METRES, type PatchView } from '../../sim/view';
import type { Lights } from '../effects/lights';
import { type Frame, idleSeconds, SHOT_HEIGHT } from '../frame';
import { Pose } from '../models/model';
import type { Rig } from '../models/rig';
import { type SpriteStyle, type Sprites, spriteStyle } from '../sprites';
import type { RigMaker } from './rigs';

const WARNING = spriteStyle('dangerBox', 0xff3344, 0.8);
const REACH = spriteStyle('limit', 0xff3344, 1);
const FOAM = spriteStyle('surf', 0x3f7fa8, 0.7);
const MELT = spriteStyle('flow', 0xa83c06);
const MELT_RIM = spriteStyle('slag', 0xff3a14, 1);
const BELT = spriteStyle('chevrons', 0x8c7a40, 1);
const RAY = spriteStyle('ray', 0xff2d55, 1);
const BOLT = spriteStyle('beam', 0x90b8ff);
const VORTEX = spriteStyle('well', 0xff5a6a);
const FLOOR = 0.07;
const RIM_METRES = 0.22;
/** A hammer is seen for this many ticks before it lands and after it lifts. It would otherwise hide the floor. */
const HAMMER_TICKS = 14;
const HAMMER_METRES = 7;
const BOLT_BENDS = 6;
const kink: Vec = { x: 0, z: 1 };
const spot: Vec = { x: FRACTION, z: FRACTION };

function fill(
  sprites: Sprites,
  style: SpriteStyle,
  patch: PatchView,
  height: number,
  alpha: number,
  progress: number,
  widening = 1,
): void {
  const lengthwise = patch.along.x === 0;
  const half = (lengthwise ? patch.depth : patch.width) / 2;
  sprites.strip(
    style,
    patch,
    patch.along,
    -half,
    half,
    height,
    (lengthwise ? patch.width : patch.depth) * widening,
    alpha,
    progress,
  );
}

/** What each hazard looks like while it acts. `clock` stands still under reduced motion. */
const ACTS: Record<PatchId, ((frame: Frame, patch: PatchView, clock: number, lights: Lights) => void) | null> = {
  surge: (frame, patch, clock) => fill(frame.effects, FOAM, patch, 0.4, 0.75, clock * 18, 1.15),
  melt(frame, patch, clock) {
    fill(frame.decals, MELT, patch, FLOOR, 0.9, clock * 0.6);
    fill(frame.effects, MELT_RIM, patch, FLOOR, 1, (2 * RIM_METRES) / Math.min(patch.width, patch.depth));
  },
  belt: (frame, patch, clock) => fill(frame.decals, BELT, patch, FLOOR, 0.9, (clock * 4.25) % 1, 0.8),
  laserGate: (frame, patch) => fill(frame.hostileShots, RAY, patch, SHOT_HEIGHT / 2, 1, 0, 1.2),
  airlock: (frame, patch, clock) =>
    frame.decals.disc(VORTEX, patch, FLOOR, patch.definition.draws?.metres ?? 0, 0.7, clock * 0.6),
  press: null,
  lightning({ effects, reducedFlashes, right, up }, patch, _, lights) {
    // Sprites lie flat, so the bolt is a zigzag that runs up the screen.
    spot.x = patch.x;
    spot.z = patch.z;
    for (let i = 0; i < BOLT_BENDS; i++) {
      const aside = Math.sin(i * 2.6 + patch.id) * 0.8;
      normalize(kink, up.x + right.x * aside, up.z + right.z * aside);
      effects.strip(BOLT, spot, kink, 0, 1.3, 0.3 + i * 0.05, 0.3, reducedFlashes ? 0.35 : 1);
      spot.x += kink.x * 1.3;
      spot.z += kink.z * 1.3;
    }
    lights.pen.x = patch.x;
    lights.pen.z = patch.z;
    if (!reducedFlashes) lights.shine(0xb0d0ff, 8, 6);
  },
};

/** How far up a press's hammer is, from 0 to 1. */
function liftOf({ state, ticksLeft, definition }: PatchView): number {
  const ticks = state === 'active' ? 0 : state === 'warn' ? ticksLeft : Math.abs(definition.restTicks - ticksLeft);
  return Math.min(1, ticks / HAMMER_TICKS);
}

/** The hazards that are built into a room. */
export class PatchPainter {
  private readonly rigs: Record<string, Rig>;
  private readonly hammer: Rig;
  private readonly hoist: Rig;
  private readonly crust: Rig;
  private readonly pose = new Pose();

  constructor(
    makeRig: RigMaker,
    private readonly lights: Lights,
  ) {
    this.rigs = Object.fromEntries(keysOf(PATCH_MODELS).map((id) => [id, makeRig(id, PATCH_MODELS[id])]));
    this.hammer = makeRig('hammer', HAMMER);
    this.hoist = makeRig('hoist', HOIST);
    this.crust = makeRig('crust', CRUST);
  }

  draw(frame: Frame): void {
    const clock = idleSeconds(frame);
    for (const patch of frame.view.patches) {
      const { state, definition, ticksLeft } = patch;
      // A plate's bolt is a sign, which stands upright on the screen.
      this.tile(lookUp(this.rigs, patch.kind), patch, 0, patch.kind === 'lightning' ? frame.up : patch.along);
      if (patch.kind === 'press' && liftOf(patch) < 1) this.drawHammer(patch);
      if (patch.kind === 'melt' && state === 'rest') this.tile(this.crust, patch, 0);
      if (state === 'active') ACTS[patch.kind as PatchId]?.(frame, patch, clock, this.lights);
      if (state === 'rest' || definition.toFriendly === 0 || (state === 'active' && definition.activeTicks === Infinity))
        continue;
      const progress = state === 'warn' ? 1 - ticksLeft / definition.warnTicks : 1;
      fill(state === 'warn' ? frame.telegraphs : frame.decals, WARNING, patch, FLOOR, 1, progress);
      if (definition.draws) frame.telegraphs.disc(REACH, patch, FLOOR, definition.draws.metres, 0.3);
    }
  }

  private drawHammer(patch: PatchView): void {
    const height = liftOf(patch) * HAMMER_METRES;
    this.tile(this.hammer, patch, height);
    const pose = this.pose.reset();
    pose.x = patch.x;
    pose.y = height;
    pose.z = patch.z;
    this.hoist.draw(pose);
  }

  private tile(rig: Rig, patch: PatchView, height: number, along = patch.along): void {
    const { x, z, width, depth } = patch;
    const pose = this.pose.reset();
    const columns = Math.max(1, Math.round(width / CELL_METRES));
    const rows = Math.max(1, Math.round(depth / CELL_METRES));
    pose.y = height;
    pose.yaw = along.x === 0 ? 0 : Math.PI / 2;
    for (let i = 0; i < columns * rows; i++) {
      pose.x = x + ((i % columns) - (columns - 1) / 2) * CELL_METRES;
      pose.z = z + (Math.floor(i / columns) - (rows - 1) / 2) * CELL_METRES;
      rig.draw(pose);
    }
  }
}
