import type { Device } from '../../input/intent';
import type { Pointers } from '../../input/pointers';
import { dashCost } from '../../sim/mech/movement';
import { isHullLow, shownAmount } from '../../sim/mech/resources';
import { ROOM_DEPTH } from '../../sim/rooms/grid';
import type { World } from '../../sim/run/world';
import type { Settings } from '../../storage/settings';
import type { Gui } from '../gui';
import { bottomOf } from '../layout';
import { COLOR } from '../theme';
import { paragraph, textWidth } from '../toolkit/text';
import { inset, plate, type Widget } from '../toolkit/widget';
import { bossBar, bossOnShow, Gauge, resourceBars } from './bars';
import { bannerWidgets, Callouts, exitSigns, type Projector } from './callouts';
import { Coach, lessonText } from './coach';
import { debugPanel, type Timings } from './debugPanel';
import { type StatusActions, statusWidgets } from './status';
import { knobPlace, touchWidgets } from './touch';

const NOTHING: readonly Widget[] = [];
const FAR_WALL = { x: 0, z: ROOM_DEPTH / 2 };

/** Keeps the in-run layers of the GUI current. Each is rebuilt only when a value that it shows has changed. */
export class Hud {
  private readonly gauges = { hull: new Gauge(), armor: new Gauge(), fuel: new Gauge(), boss: new Gauge() };
  private readonly callouts = new Callouts();
  private readonly coach = new Coach();
  private world: World | null = null;

  constructor(
    private readonly gui: Gui,
    private readonly pointers: Pointers,
    private readonly project: Projector,
    private readonly actions: StatusActions & { readonly nextWeapon: () => void },
  ) {}

  tick(world: World, covered: boolean): void {
    const { mech } = world.run;
    const { callouts } = this;
    if (world.run !== this.world?.run) callouts.clear();
    this.world = world;
    // No tick follows a run's last, so a trail left then would stay.
    this.gauges.hull.tick(mech.hull / mech.hullMax, world.outcome !== null);
    this.gauges.armor.tick(mech.armor / mech.armorMax, world.outcome !== null);
    this.gauges.boss.tick(world.boss ? world.boss.hp / world.boss.hpMax : 0);
    const { banner } = callouts;
    callouts.tick(world, !covered);
    if (callouts.banner && callouts.banner !== banner) this.gui.announce(`${callouts.banner.text} ${callouts.banner.subtitle}`);
    this.coach.tick(world);
  }

  /**
   * @param run null outside a run
   * @param covered whether a panel hides everything but the bars
   * @param piloted whether a person is playing, and so needs sticks and lessons
   */
  draw(run: World | null, covered: boolean, piloted: boolean, device: Device, settings: Settings, debug: Timings | null): void {
    const world = covered ? null : run;
    this.drawBars(run);
    this.drawRoomLayers(world, piloted, device, settings);
    this.drawTouch(piloted && device === 'touch' ? world : null, settings);
    const { gui } = this;
    const timings = world && debug;
    if (gui.layers.debug.isOutdated(gui.revision, timings && world.run.tick, timings?.frameMs)) {
      gui.layers.debug.show(timings ? debugPanel(gui.layout, world, timings) : NOTHING, gui.unit);
    }
  }

  private drawBars(world: World | null): void {
    const { gui, gauges } = this;
    const { bars, boss } = gui.layers;
    const mech = world?.run.mech;
    const locked = world?.player.fuelLocked ?? false;
    const shown = mech && shownAmount(mech, 'hull') + 1e4 * shownAmount(mech, 'armor');
    if (
      bars.isOutdated(
        gui.revision,
        shown,
        mech && shownAmount(mech, 'fuel'),
        world?.loadout,
        gauges.hull.trail,
        gauges.armor.trail,
        locked,
      )
    ) {
      bars.show(
        mech ? resourceBars(gui.layout, mech, gauges, { hull: isHullLow(mech), armor: false, fuel: locked }) : NOTHING,
        gui.unit,
      );
    }
    const type = world && bossOnShow(world);
    if (boss.isOutdated(gui.revision, type, gauges.boss.fill, gauges.boss.trail))
      boss.show(type ? bossBar(gui.layout, type, gauges.boss) : NOTHING, gui.unit);
  }

  private drawRoomLayers(world: World | null, piloted: boolean, device: Device, settings: Settings): void {
    const { gui, callouts } = this;
    const { layout, unit, revision } = gui;
    const { status, signs, labels, banner } = gui.layers;
    if (status.isOutdated(revision, world?.loadout, world?.run.mech.parts, world?.run.mech.slot)) {
      status.show(world ? statusWidgets(layout, world.run, device === 'keyboard', this.actions) : NOTHING, unit);
    }
    if (signs.isOutdated(revision, world, world && world.ticksSinceClear > 0))
      signs.show(world ? exitSigns(layout, world, this.project) : NOTHING, unit);
    if (labels.isOutdated(revision, world, callouts.revision))
      labels.show(world ? callouts.tagWidgets(layout, this.project) : NOTHING, unit);
    const lesson = world && piloted ? this.coach.lesson(world) : null;
    const shownBanner = world && callouts.banner;
    if (!banner.isOutdated(revision, shownBanner, lesson)) return;
    if (shownBanner && !banner.widgets.some(({ name }) => name === 'banner')) banner.enter();
    banner.show(
      [
        ...(shownBanner ? bannerWidgets(layout, shownBanner) : []),
        ...(lesson ? [this.prompt(lessonText(lesson, device, settings.keys), settings)] : []),
      ],
      unit,
    );
  }

  /** The lesson stands just inside the far wall, away from the mech's entry and from thumbs. */
  private prompt(text: string, settings: Settings): Widget {
    const { farFloor, form, zoom } = this.gui.layout;
    const size = ((form === 'wide' ? 17 : 14) * settings.textSize) / 100;
    const width = Math.min(farFloor.width - 100, textWidth(text, size, true));
    const y = form === 'upright' ? bottomOf(farFloor) - 110 : this.project(FAR_WALL, 0).y / zoom + 12;
    const words = paragraph('lesson-text', text, farFloor.x + (farFloor.width - width) / 2, y, width, {
      size,
      bold: true,
      align: 'center',
    });
    this.gui.announce(text);
    return plate('lesson', inset(words, -12, -6), { fill: '#070c1399', stroke: COLOR.accent, cut: 8 }, [words]);
  }

  private drawTouch(world: World | null, settings: Settings): void {
    const { gui, pointers } = this;
    const { moveStick, aimStick } = pointers;
    const canDash = world && !world.player.fuelLocked && world.run.mech.fuel >= dashCost(world);
    const { touch } = gui.layers;
    if (
      !touch.isOutdated(gui.revision, canDash, knobPlace(moveStick), knobPlace(aimStick), moveStick.pointerId, aimStick.pointerId)
    )
      return;
    touch.show(
      world ? touchWidgets(gui.layout, settings, pointers, canDash === true, this.actions.nextWeapon) : NOTHING,
      gui.unit,
    );
  }
}
