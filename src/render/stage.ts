import { Constants } from '@babylonjs/core/Engines/constants';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import type { Scene } from '@babylonjs/core/scene';
import { PORTRAITS } from '../../assets/looks/portraits';
import { type BossId, CATALOG } from '../sim/catalog';
import { dispatch, type GameEvent } from '../sim/core/events';
import { at, keysOf, lookUp, retain } from '../sim/core/math/lists';
import { FRACTION, TICK_SECONDS } from '../sim/core/math/scalar';
import type { Vec } from '../sim/core/math/vector';
import { CONTRACT_SECTORS, isBossRoom, nextStop, placeIndexOf, type Stop } from '../sim/core/sector';
import type { View } from '../sim/view';
import { RoomCamera } from './camera';
import { rgb } from './color';
import { emitAmbience } from './effects/ambience';
import { Effects } from './effects/effects';
import { REACTIONS } from './effects/reactions';
import type { Scenery } from './effects/scenery';
import { GROUP } from './engine';
import type { Frame } from './frame';
import { type InstanceMaker, Instances } from './instances';
import { createGrain } from './materials/grain';
import { createSolidMaterials, type SolidMaterials } from './materials/solid';
import { createSpriteMaterial } from './materials/sprite';
import { Uniforms } from './materials/uniforms';
import { BoneTexture } from './models/boneTexture';
import { ENEMY_COLORS } from './models/paint';
import { type Pass, Rig } from './models/rig';
import { PostProcessing } from './postProcessing';
import type { Quality } from './quality';
import { kitOf, RoomView } from './room/roomView';
import { Sprites } from './sprites';
import { CompanionPainter } from './views/companionView';
import { EnemyPainter } from './views/enemies';
import { drawFields } from './views/fieldView';
import { FixtureView } from './views/fixtureView';
import { MechPainter, type Showpiece } from './views/mechView';
import { drawObjective } from './views/objectiveMarks';
import { PatchPainter } from './views/patchView';
import { drawPickups } from './views/pickupView';
import type { RigMaker } from './views/rigs';
import { drawShots } from './views/shotView';
import { drawColliders, drawTelegraphs } from './views/telegraphs';

interface StageOptions {
  /** From 0 to 1. */
  shake: number;
  reducedFlashes: boolean;
  reducedMotion: boolean;
  showColliders: boolean;
  /** The mech of the close-up. Its paint is the pilot's in a run too. */
  showpiece: Showpiece;
}

/** The next room is prepared once the cards have faded in, a piece at a time. */
const PREPARE = { afterTicks: 30, gapTicks: 3 } as const;
/** However strong a build is, its shots and blasts must leave the room readable while the fight lasts. A stream of them also flickers. */
const LIGHT = { cover: 0.75, squareMetres: 20, reducedSquareMetres: 5 } as const;
const SHAKE_PIXELS = 11;
const VIGNETTE = { room: 0.55, boss: 1 } as const;
const IN_WORLD: readonly Pass[] = [{ suffix: '', group: GROUP.world, layers: 'both' }];

const enemiesOnlyIn = (sector: number): string[] =>
  keysOf(CATALOG.enemies).filter((id) => CATALOG.enemies[id].recruit?.place === at(CATALOG.places, placeIndexOf(sector)).id);
const flush = (instances: Instances): boolean => instances.flush();

/** Shows a room in a Babylon scene. Every mesh, material and texture is made here, once. */
export class Stage {
  readonly camera: RoomCamera;
  readonly options: StageOptions = {
    shake: 1,
    reducedFlashes: false,
    reducedMotion: false,
    showColliders: false,
    showpiece: { frame: 'standard', weapon: 'autocannon', paint: 'factory' },
  };
  private readonly rigs: Rig[] = [];
  private readonly inUse: Instances[] = [];
  private readonly bones: BoneTexture;
  private readonly materials: SolidMaterials;
  private readonly uniforms: Uniforms;
  private readonly post: PostProcessing;
  private readonly room: RoomView;
  private readonly mechs: MechPainter;
  private readonly companions: CompanionPainter;
  private readonly enemies: EnemyPainter;
  private readonly fixtures: FixtureView;
  private readonly patches: PatchPainter;
  private chores: (() => void)[] = [];
  private readonly scenery: Scenery;
  private readonly frame: Frame;
  private quality: { step: Quality; scaling: number } | null = null;

  constructor(scene: Scene, view: View) {
    this.camera = new RoomCamera(scene);
    this.post = new PostProcessing(this.camera.camera);
    this.materials = createSolidMaterials(scene);
    const uniforms = new Uniforms(this.materials, this.camera.camera.position);
    this.uniforms = uniforms;
    const bones = new BoneTexture(scene);
    this.bones = bones;
    uniforms.setTexture('bones', bones.texture);
    uniforms.setTexture('grain', createGrain(scene));
    const instancesUnder = (branch: string): InstanceMaker => {
      const node = new TransformNode(branch, scene);
      return (name, group) => new Instances(name, node, group, this.inUse);
    };
    const rigsUnder = (branch: string): RigMaker => {
      const make = instancesUnder(branch);
      return (name, model, passes = IN_WORLD) => at(this.rigs, this.rigs.push(new Rig(name, model, make, passes, bones)) - 1);
    };
    const effects = new Effects(uniforms);
    this.room = new RoomView(scene, rigsUnder('room'), uniforms);
    this.mechs = new MechPainter(rigsUnder('mech'), this.materials, effects);
    this.companions = new CompanionPainter(rigsUnder('companions'));
    this.enemies = new EnemyPainter(rigsUnder('enemies and bosses'), effects);
    this.fixtures = new FixtureView(rigsUnder('fixtures'), effects, this.room);
    this.patches = new PatchPainter(rigsUnder('hazards'), effects.lights);
    this.scenery = { view, effects, enemies: this.enemies, mechs: this.mechs, fixtures: this.fixtures };
    const flats = instancesUnder('shots and effects');
    const overAll = Object.assign(createSpriteMaterial(scene, 'warnings'), { depthFunction: Constants.ALWAYS });
    const sprites = {
      decals: new Sprites(flats('floor decals', GROUP.world), createSpriteMaterial(scene, 'markings'), uniforms),
      effects: new Sprites(
        flats('friendly shots and effects', GROUP.world),
        createSpriteMaterial(scene, 'light'),
        uniforms,
        1,
        LIGHT.cover,
      ),
      telegraphs: new Sprites(flats('telegraphs', GROUP.telegraphs), overAll, uniforms),
      hostileShots: new Sprites(flats('hostile shots', GROUP.hostileShots), overAll, uniforms),
    };
    const { right, up } = this.camera;
    this.frame = {
      view,
      blend: FRACTION,
      seconds: FRACTION,
      elapsed: FRACTION,
      still: false,
      right,
      up,
      reducedFlashes: false,
      reducedMotion: false,
      ...sprites,
    };
    // Later sectors and their bosses wait for `choresFor`.
    const later = [
      ...this.mechs.spareRigs,
      ...this.enemies.rigsOf([2, 3].flatMap(enemiesOnlyIn)),
      ...this.enemies.rigsOf(keysOf(CATALOG.bosses).filter((id) => CATALOG.bosses[id].sector > 1)),
      ...Array.from({ length: CONTRACT_SECTORS - 1 }, (_, i) => this.room.rigsOf(i + 2)).flat(),
    ];
    for (const rig of this.rigs) if (!later.includes(rig)) rig.build();
    this.setGrade(view);
  }

  /** Resolves once every shader that any quality step uses has compiled. */
  async whenCompiled(): Promise<void> {
    const mesh = this.camera.camera.getScene().meshes.find((each) => each.getTotalVertices() > 0);
    const compiled = (): boolean =>
      Object.values(this.materials).every((material) => material.isReady(mesh, true)) && this.post.isReady;
    while (!compiled()) await new Promise((done) => setTimeout(done, 16));
  }

  /** Takes in one tick. Without `stepped` the room stood still, and only the effects move on. */
  tick(view: View, stepped: boolean): void {
    const { scenery } = this;
    this.follow(view);
    scenery.effects.advance(TICK_SECONDS);
    if (!stepped) return;
    for (let i = 0; i < view.events.length; i++) dispatch(REACTIONS, view.events[i] as GameEvent, scenery);
    emitAmbience(scenery);
    this.enemies.shedPlates(view);
    if (view.ticksSinceClear === PREPARE.afterTicks) this.chores = this.choresFor(nextStop(view.run));
    if (view.ticksSinceClear > 0 && view.ticksSinceClear % PREPARE.gapTicks === 0) this.chores.shift()?.();
  }

  /** Brings the scene up to date for a frame that lies `blend` of the way from the last tick but one to the last. */
  draw(view: View, blend: number, still: boolean, ghost: View | null): void {
    const { frame, options, fixtures } = this;
    const { effects } = this.scenery;
    this.follow(view);
    const seconds = effects.air.now + blend * TICK_SECONDS;
    frame.elapsed = Math.max(0, seconds - frame.seconds);
    frame.seconds = seconds;
    frame.still = still;
    frame.blend = view.outcome ? 1 : blend;
    frame.reducedFlashes = options.reducedFlashes;
    frame.reducedMotion = options.reducedMotion;
    this.uniforms.isCloseUp = this.camera.closeUp !== null;
    effects.lights.begin(frame);
    // First, so that its machinery has the same bones in every frame.
    this.room.draw(frame, effects.lights, this.camera.sight);
    if (this.camera.closeUp) this.drawCloseUp(this.camera.closeUp);
    else this.mechs.draw(frame, options.showpiece.paint);
    if (ghost) {
      frame.view = ghost;
      this.mechs.drawGhost(frame);
      frame.view = view;
    }
    this.companions.draw(frame);
    this.enemies.draw(frame);
    effects.draw(frame, fixtures.rigs);
    // Warnings are drawn over everything, and would cross the title screen's mech.
    if (!this.camera.closeUp) {
      drawShots(frame, fixtures.rigs.mine, effects.lights);
      // Before melt and hostile pools, whose rims must lie on top of the player's fire.
      drawFields(frame, effects.lights);
      drawTelegraphs(frame, effects.lights);
      this.patches.draw(frame);
      drawObjective(frame);
    }
    fixtures.draw(frame);
    drawPickups(frame, fixtures.rigs);
    if (options.showColliders) drawColliders(frame);
    const fightsLight = view.ticksSinceBeaten > 0 || view.outcome ? Infinity : LIGHT.squareMetres;
    frame.effects.limitLight(options.reducedFlashes ? LIGHT.reducedSquareMetres : fightsLight);
    retain(this.inUse, flush);
    this.bones.flush();
    const shake = this.camera.closeUp ? 0 : effects.trauma * effects.trauma * options.shake * SHAKE_PIXELS;
    this.camera.shift(Math.sin(seconds * 91) * shake, Math.sin(seconds * 73 + 1) * shake);
  }

  paintEnemies(color: keyof typeof ENEMY_COLORS = 'red'): void {
    this.uniforms.enemyPaint.copyFromFloats(...rgb(ENEMY_COLORS[color]));
  }

  setQuality(step: Quality): void {
    const { effects } = this.scenery;
    const scaling = this.camera.camera.getEngine().getHardwareScalingLevel();
    if (step === this.quality?.step && scaling === this.quality.scaling) return;
    this.quality = { step, scaling };
    effects.air.density = effects.wreckage.density = step.density;
    effects.wrecks.limit = effects.brokenProps.limit = step.wrecks;
    this.room.detailed = step.lit;
    for (const rig of this.rigs) rig.setQuality(step.lit ? this.materials.lit : this.materials.plain, step.lit);
    // Dense screens have pixels too small to need more than the cheap smoothing.
    this.post.use(step.maxPixelRatio * scaling, step.lit, step.multisampled && scaling > 0.5);
  }

  /** The title screen's mech, on a gantry before the room and under lights of its own. */
  private drawCloseUp(place: Vec): void {
    const { lights } = this.scenery.effects;
    this.fixtures.drawGantry(place);
    this.mechs.drawStanding(this.frame, place, this.options.showpiece);
    Object.assign(lights.pen, { x: place.x - 2.4, z: place.z - 2.4 });
    lights.shine(0xffd0a0, 6, 2.4);
    Object.assign(lights.pen, { x: place.x + 2.4, z: place.z + 0.2 });
    lights.shine(0x3aa8ff, 5, 6);
  }

  /** What a room's first frame would otherwise have to make: its sector, its enemies, its boss and the name card's picture. */
  private choresFor(next: Stop): (() => void)[] {
    const isDue = (id: BossId): boolean => next.sector > CONTRACT_SECTORS || CATALOG.bosses[id].sector === next.sector;
    const bosses = isBossRoom(next) ? keysOf(CATALOG.bosses).filter(isDue) : [];
    const rigs = [...this.room.rigsOf(next.sector), ...this.enemies.rigsOf([...bosses, ...enemiesOnlyIn(next.sector)])];
    return [...bosses.map((id) => lookUp(PORTRAITS, id)), ...rigs.filter((rig) => !rig.isBuilt).map((rig) => () => rig.build())];
  }

  private setGrade({ run }: View): void {
    this.post.setGrade(kitOf(run.sector).grade, run.kind === 'boss' ? VIGNETTE.boss : VIGNETTE.room);
  }

  private follow(view: View): void {
    if (view === this.scenery.view) return;
    this.scenery.view = view;
    this.frame.view = view;
    this.scenery.effects.clear();
    this.enemies.clear();
    this.setGrade(view);
  }
}
