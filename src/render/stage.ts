import { DynamicTexture } from '@babylonjs/core/Materials/Textures/dynamicTexture';
import { Texture } from '@babylonjs/core/Materials/Textures/texture';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import { PassPostProcess } from '@babylonjs/core/PostProcesses/passPostProcess';
import type { Scene } from '@babylonjs/core/scene';
import { dispatch } from '../sim/core/events';
import { FRACTION, TICK_SECONDS } from '../sim/core/math/scalar';
import type { View } from '../sim/view';
import { RoomCamera } from './camera';
import { Effects } from './effects/effects';
import { emitAmbience, REACTIONS, type Scenery } from './effects/reactions';
import { GROUP } from './engine';
import type { Frame } from './frame';
import { createSolidMaterial } from './materials/solid';
import { createSpriteMaterial } from './materials/sprite';
import { Rig } from './models/rig';
import type { Quality } from './quality';
import { FLOOR_PIXELS } from './room/floor';
import { RoomView } from './room/roomView';
import { Sprites } from './sprites';
import { EnemyPainter } from './views/enemies';
import { FixtureView } from './views/fixtureView';
import { MechPainter } from './views/mechView';
import type { RigMaker } from './views/rigs';
import { drawShots } from './views/shotView';
import { drawColliders, drawTelegraphs } from './views/telegraphs';

export interface StageOptions {
  /** From 0 to 1. */
  shake: number;
  reducedFlashes: boolean;
  showColliders: boolean;
}

interface Batch {
  flush(): void;
}

const SHAKE_PIXELS = 11;
const RENDER_SCALES = [0.25, 0.375, 0.5, 0.75];

const flush = (batch: Batch): void => batch.flush();

/** Shows a room in a Babylon scene. Every mesh, material and texture is made here, once. */
export class Stage {
  readonly camera: RoomCamera;
  readonly options: StageOptions = { shake: 1, reducedFlashes: false, showColliders: false };
  private readonly batches: Batch[] = [];
  private readonly room: RoomView;
  private readonly mech: MechPainter;
  private readonly enemies: EnemyPainter;
  private readonly fixtures: FixtureView;
  private readonly scenery: Scenery;
  private readonly frame: Frame;

  private upscaler: PassPostProcess | null = null;
  /** Made in advance, so that a change of quality compiles no shader. */
  private readonly upscalers: PassPostProcess[];

  constructor(scene: Scene, view: View) {
    this.camera = new RoomCamera(scene);
    this.upscalers = RENDER_SCALES.map(
      (scale) => new PassPostProcess(`upscaler from ${scale}`, scale, null, Texture.BILINEAR_SAMPLINGMODE, scene.getEngine()),
    );
    const floorMap = new DynamicTexture('floor plating', FLOOR_PIXELS, scene, true);
    floorMap.wrapU = floorMap.wrapV = Texture.CLAMP_ADDRESSMODE;
    const solid = createSolidMaterial(scene, floorMap);
    const sprite = createSpriteMaterial(scene);
    const keep = <T extends Batch>(batch: T): T => {
      this.batches.push(batch);
      return batch;
    };
    const rigsUnder = (branch: string): RigMaker => {
      const node = new TransformNode(branch, scene);
      return (name, model, group = GROUP.world, layers = 'both') => keep(new Rig(name, model, node, solid, group, layers));
    };
    this.room = new RoomView(new TransformNode('room', scene), solid, floorMap);
    this.mech = new MechPainter(rigsUnder('mech'));
    this.enemies = new EnemyPainter(rigsUnder('enemies and bosses'));
    this.fixtures = new FixtureView(rigsUnder('fixtures'));
    this.scenery = { view, effects: new Effects(solid) };
    const flats = new TransformNode('shots and effects', scene);
    this.frame = {
      view,
      blend: FRACTION,
      seconds: FRACTION,
      elapsed: FRACTION,
      right: this.camera.right,
      up: this.camera.up,
      reducedFlashes: false,
      decals: keep(new Sprites('floor decals', flats, sprite, GROUP.world, 0)),
      effects: keep(new Sprites('friendly shots and effects', flats, sprite, GROUP.world, 1)),
      telegraphs: keep(new Sprites('telegraphs', flats, sprite, GROUP.telegraphs)),
      hostileShots: keep(new Sprites('hostile shots', flats, sprite, GROUP.hostileShots)),
    };
  }

  /** Takes in one tick. Without `stepped` the room stood still, and only the effects move on. */
  tick(view: View, stepped: boolean): void {
    const { scenery } = this;
    this.follow(view);
    scenery.effects.advance(TICK_SECONDS);
    if (!stepped) return;
    for (const event of view.events) dispatch(REACTIONS, event, scenery);
    emitAmbience(scenery);
  }

  /** Brings the scene up to date for a frame that lies `blend` of the way from the last tick but one to the last. */
  draw(view: View, blend: number): void {
    const { frame, options, fixtures } = this;
    const { effects } = this.scenery;
    this.follow(view);
    const seconds = effects.air.now + blend * TICK_SECONDS;
    frame.elapsed = Math.max(0, seconds - frame.seconds);
    frame.seconds = seconds;
    frame.blend = view.outcome ? 1 : blend;
    frame.reducedFlashes = options.reducedFlashes;
    this.room.draw(frame);
    effects.draw(frame, fixtures.rigs.debris);
    fixtures.draw(frame);
    this.enemies.draw(frame);
    this.mech.draw(frame);
    drawShots(frame, fixtures.rigs.mine);
    drawTelegraphs(frame);
    if (options.showColliders) drawColliders(frame);
    this.batches.forEach(flush);
    const shake = effects.trauma * effects.trauma * options.shake * SHAKE_PIXELS;
    this.camera.shift(Math.sin(seconds * 91) * shake, Math.sin(seconds * 73 + 1) * shake);
  }

  /** Below full quality the scene is drawn small and stretched, under a GUI that keeps every pixel. */
  setQuality({ maxPixelRatio, density }: Quality): void {
    const { camera } = this.camera;
    const { effects } = this.scenery;
    effects.air.density = effects.wreckage.density = density;
    const wanted = maxPixelRatio * camera.getEngine().getHardwareScalingLevel();
    const upscaler = this.upscalers[RENDER_SCALES.findIndex((scale) => scale >= wanted - 0.01)] ?? null;
    if (upscaler === this.upscaler) return;
    if (this.upscaler) camera.detachPostProcess(this.upscaler);
    if (upscaler) camera.attachPostProcess(upscaler);
    this.upscaler = upscaler;
  }

  /** Paints again what was painted on a 2D canvas, since a reset of the graphics card wipes those too. */
  repaint(): void {
    this.room.forget();
  }

  private follow(view: View): void {
    if (view === this.scenery.view) return;
    this.scenery.view = view;
    this.frame.view = view;
    this.scenery.effects.clear();
  }
}
