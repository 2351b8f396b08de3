import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture';
import type { Scene } from '@babylonjs/core/scene';
import { SECTOR_KITS } from '../../../assets/looks/sectors/kits';
import { at, keysOf } from '../../sim/core/math/lists';
import { Random } from '../../sim/core/math/random';
import type { Vec } from '../../sim/core/math/vector';
import { placeIndexOf } from '../../sim/core/sector';
import { CELL_METRES, type View } from '../../sim/view';
import type { Sight } from '../camera';
import { linear, rgb } from '../color';
import type { Lights } from '../effects/lights';
import { type Frame, idleSeconds } from '../frame';
import { repeatingTexture } from '../materials/grain';
import type { Uniforms } from '../materials/uniforms';
import { Pose } from '../models/model';
import type { Rig } from '../models/rig';
import type { RigMaker } from '../views/rigs';
import type { Piece, SectorKit } from './kit';
import { layOutRoom, type Placement, type RoomPlan } from './layOutRoom';
import { LightMap, type Pool } from './lightMap';
import { PLATING_PIXELS, Plating } from './plating';
import { drawWeather } from './weather';

interface Sector {
  readonly kit: SectorKit;
  readonly plating: BaseTexture;
  readonly barricade: Rig;
  readonly rigs: readonly { readonly piece: Piece; readonly rig: Rig }[];
}

interface Shown {
  readonly view: View;
  readonly sight: Sight;
  readonly sector: Sector;
  readonly plan: RoomPlan;
  isLit: boolean;
  /** Null until its pieces are placed. */
  detailed: boolean | null;
}

/** The light of a boss's room, as a share of an ordinary room's. */
const ARENA_DIMMING = 0.5;
const BEACON = { color: 0xff7a1a, radiansPerSecond: 0.5 } as const;

export function kitOf(sector: number): SectorKit {
  return at(SECTOR_KITS, placeIndexOf(sector));
}

/** A room is lit by its wall lamps and a few pools overhead. A boss's has one hard pool, and little else. */
function poolsOf({ room, run }: View, { colors }: SectorKit, lamps: readonly Vec[]): Pool[] {
  const isArena = run.kind === 'boss';
  const random = new Random('light', room.layout.id);
  const overhead = isArena
    ? [{ x: 0, z: 0, radius: room.depth * 0.62, color: colors.overhead, strength: 1.25 }]
    : [-1, 0, 1].map((column) => ({
        x: column * room.width * 0.3,
        z: random.range(0.03, 0.16) * room.depth * (column === 0 ? 1 : -1),
        radius: random.range(5.8, 7.4),
        color: colors.overhead,
        strength: column === 0 ? 1.7 : 1.25,
      }));
  return [
    ...overhead,
    ...room.placesOf(({ id }) => id === 'melt').map((place) => ({ ...place, radius: 2.6, color: 0xff7020, strength: 0.7 })),
    ...lamps.map((lamp) => ({ ...lamp, radius: isArena ? 2.8 : 3.9, color: colors.lamp, strength: isArena ? 1.1 : 2.4 })),
  ];
}

/** The room itself, from its sector's kit. A new room builds no geometry: it only places the kit's pieces anew. */
export class RoomView {
  /** The lowest quality step leaves out the weather and the far works. */
  detailed = true;
  private readonly sectors: Sector[];
  private readonly lightMap: LightMap;
  private readonly pose = new Pose();
  private shown: Shown | null = null;

  constructor(
    private readonly scene: Scene,
    makeRig: RigMaker,
    private readonly uniforms: Uniforms,
  ) {
    this.lightMap = new LightMap(scene);
    uniforms.setTexture('lightMap', this.lightMap.texture);
    this.sectors = SECTOR_KITS.map((kit, i) => {
      const floor = new Plating(new Random('plating', i));
      kit.plate(floor);
      return {
        kit,
        plating: repeatingTexture(`sector ${i + 1} plating`, floor.toBytes(), PLATING_PIXELS, scene),
        barricade: makeRig(`sector ${i + 1} barricade`, kit.barricade),
        rigs: keysOf(kit.pieces).map((piece) => ({ piece, rig: makeRig(`sector ${i + 1} ${piece}`, kit.pieces[piece]) })),
      };
    });
  }

  rigsOf(sector: number): Rig[] {
    const { rigs, barricade } = at(this.sectors, placeIndexOf(sector));
    return [...rigs.map(({ rig }) => rig), barricade];
  }

  /** The sector's own cover that breaks, which stands where its prop does. */
  barricadeOf(sector: number): Rig {
    return at(this.sectors, placeIndexOf(sector)).barricade;
  }

  draw(frame: Frame, lights: Lights, sight: Sight): void {
    const { view } = frame;
    const isFirstFrame = this.shown !== null && view !== this.shown.view && view.roomTick === 0 && !frame.still;
    if (view !== this.shown?.view) this.shown = this.enter(view, sight);
    else if (sight !== this.shown.sight) this.shown = { ...this.shown, sight, plan: layOutRoom(view, sight), detailed: null };
    const { sector, plan } = this.shown;
    // A room's first frame has enough to do, so its light follows in the second.
    if (!this.shown.isLit && !(isFirstFrame && view.run.tick > 0)) {
      this.lightMap.paint(view.room, poolsOf(view, sector.kit, plan.lamps));
      this.shown.isLit = true;
    }
    const pose = this.pose.reset();
    this.uniforms.setClock(idleSeconds(frame));
    const isPlaced = this.shown.detailed === this.detailed;
    this.shown.detailed = this.detailed;
    for (let i = 0; i < sector.rigs.length; i++) {
      const { piece, rig } = sector.rigs[i] as Sector['rigs'][number];
      if (isPlaced && rig.rigid) {
        rig.repeat();
        continue;
      }
      const places = plan.pieces[piece];
      for (let k = 0; k < places.length && (this.detailed || (piece !== 'tower' && piece !== 'depths')); k++) {
        const place = places[k] as Placement;
        pose.x = place.x;
        pose.z = place.z;
        pose.yaw = pose.legYaw = place.yaw;
        pose.seconds = k * 1.3 + idleSeconds(frame);
        rig.draw(pose);
      }
    }
    if (this.detailed) drawWeather(frame, sector.kit.weather);
    if (view.run.kind === 'boss' && view.phase === 'combat') this.sweepBeacons(frame, lights);
  }

  private enter(view: View, sight: Sight): Shown {
    const { uniforms } = this;
    const { room, run } = view;
    const kit = kitOf(run.sector);
    const sector = at(this.sectors, SECTOR_KITS.indexOf(kit));
    const plan = layOutRoom(view, sight);
    const { key, sky, rim, haze, floor, stripe } = kit.colors;
    const share = run.kind === 'boss' ? ARENA_DIMMING : 1;
    uniforms.palette.set(
      [
        linear(key, 1.25 * Math.sqrt(share)),
        linear(sky, share),
        linear(rim, 2.2),
        linear(haze, share),
        linear(floor, Math.sqrt(share)),
        linear(stripe),
      ].flat(),
    );
    // The lowest quality step draws no depths, so what fades into the haze stands against this.
    this.scene.clearColor.set(...rgb(haze), 1);
    // Whole cells, so that the plates' seams stay on the cells' edges.
    uniforms.room.set(
      room.width,
      room.depth,
      room.width / 2 + run.room * 3 * CELL_METRES,
      room.depth / 2 + run.room * 5 * CELL_METRES,
    );
    uniforms.mood.w = run.kind === 'boss' ? room.depth * 0.34 : 2.6;
    uniforms.setTexture('plating', sector.plating);
    return { view, sight, sector, plan, isLit: false, detailed: null };
  }

  /** Two alarm lights that circle the arena. */
  private sweepBeacons(frame: Frame, lights: Lights): void {
    const { room } = frame.view;
    const angle = frame.reducedFlashes ? 0 : idleSeconds(frame) * BEACON.radiansPerSecond;
    for (let side = -1; side <= 1; side += 2) {
      lights.pen.x = side * Math.cos(angle) * room.width * 0.46;
      lights.pen.z = side * Math.sin(angle) * room.depth * 0.48;
      lights.shine(BEACON.color, 7, 2);
    }
  }
}
