import type { Viewpoint } from '../../input/controls';
import type { Device } from '../../input/intent';
import type { Pointers } from '../../input/pointers';
import { slotToFinishWith } from '../../sim/catalog';
import { dashReadiness, isHullLow, shownAmount, type View } from '../../sim/view';
import type { Challenge } from '../../storage/challenge';
import type { Settings } from '../../storage/settings';
import type { Gui } from '../gui';
import { keyName } from '../keyNames';
import { bottomOf, rightOf } from '../layout';
import type { Page } from '../page';
import { circle, type Rect, type Widget } from '../toolkit/widget';
import { litBadges } from './badges';
import { bannerWidgets } from './banners';
import { bossBar, Gauge, impactLevel, resourceBars } from './bars';
import { Callouts, type Projector } from './callouts';
import { Coach, lessonText, type Schooling } from './coach';
import { DamageMeter } from './damageMeter';
import { debugPanel, type Timings } from './debugPanel';
import { exitSigns } from './exitSigns';
import { lessonPlate } from './lessonPlate';
import { radioWidget } from './radio';
import { hasFightBar, objectiveBar, resultPlate, rivalBar } from './roomPlate';
import { SeeThrough } from './seeThrough';
import { markOf, type Showing, type StatusActions, statusWidgets } from './status';
import { chargeLevel, SYSTEM_RADIUS, systemButton } from './systemButton';
import { basePlace, knobPlace, type TouchActions, touchWidgets } from './touch';

/** An objective's bar moves in this many steps, since each redraws it. */
const SHARE_STEPS = 48;
/** A lesson stands this many layout units clear of where the mech enters. */
const MECH_RADIUS = 18;
const NOTHING: readonly Widget[] = [];
/** The frame after a door in which each part follows. The first two build and light the room, which is still fading in. */
const TURN = { bars: 2, status: 3, signs: 4, banner: 5 } as const;
export const LAST_HUD_TURN = TURN.banner;

/** Keeps the in-run layers of the GUI current. Each is rebuilt only when a value that it shows has changed. */
export class Hud {
  private readonly gauges = { hull: new Gauge(), armor: new Gauge(), fuel: new Gauge(), boss: new Gauge() };
  private readonly callouts = new Callouts();
  private readonly coach = new Coach();
  private readonly meter = new DamageMeter();
  private readonly seeThrough: SeeThrough;
  private challenge: Challenge | undefined;
  private showing: Showing = 'live';
  private lastView: View | null = null;
  private lastTick = -1;

  constructor(
    private readonly gui: Gui,
    private readonly pointers: Pointers,
    private readonly project: Projector,
    locate: Viewpoint['aimPoint'],
    private readonly actions: StatusActions & TouchActions,
  ) {
    this.seeThrough = new SeeThrough(gui, project, locate);
  }

  tick(view: View, covered: boolean, schooling: Schooling | null, challenge: Challenge | undefined, showing: Showing): void {
    const { callouts } = this;
    this.follow(view, view.run.tick !== this.lastTick + 1);
    this.challenge = challenge;
    this.showing = showing;
    if (view.objective.kind === 'range') this.meter.tick(view);
    const { banner, call } = callouts;
    callouts.tick(view, !covered, challenge, showing === 'replay');
    if (callouts.banner && callouts.banner !== banner) this.gui.announce(`${callouts.banner.text} ${callouts.banner.subtitle}`);
    else if (callouts.call && callouts.call !== call) this.gui.announce(callouts.call.line);
    this.coach.tick(view, schooling);
    if (!covered) this.coach.noteShown();
  }

  /**
   * @param run null outside a run
   * @param page what is open over the HUD, and takes every press
   * @param piloted whether a person is playing, and so needs sticks and lessons
   * @param sinceDoor frames since the step through a door
   */
  draw(
    run: View | null,
    page: Page | null,
    piloted: boolean,
    device: Device,
    settings: Settings,
    debug: Timings | null,
    sinceDoor: number,
  ): void {
    const covered = page !== null && !page.strip;
    const view = covered ? null : run;
    // A paused viewer seeks without a tick.
    if (run && run !== this.lastView) this.follow(run, true);
    if (sinceDoor < TURN.bars) return;
    this.drawBars(run);
    this.drawRoomPlate(run, covered);
    this.drawButtons(piloted ? view : null, device, settings);
    if (sinceDoor >= TURN.status) this.drawStatus(view, device, page === null);
    if (sinceDoor >= TURN.signs) this.drawSigns(view);
    if (sinceDoor < TURN.banner) return;
    this.drawBanner(view, device, settings, page?.strip);
    this.drawLesson(piloted ? view : null, device, settings);
    const { gui } = this;
    const timings = run && debug;
    if (gui.layers.debug.isOutdated(gui.revision, timings && run.run.tick, timings?.frameMs)) {
      gui.layers.debug.show(timings ? debugPanel(gui.layout, run, timings) : NOTHING, gui.unit);
    }
    this.drawLabels(view);
    this.seeThrough.update(view);
  }

  /** After a `jump` in time, no word and no bar's trail is left from the moment before. */
  private follow(view: View, jump: boolean): void {
    const { build, loadout } = view.player;
    const { gauges } = this;
    if (jump) this.callouts.clear();
    this.lastView = view;
    this.lastTick = view.run.tick;
    // No tick follows a run's last, so a trail left then would stay.
    const dropTrail = jump || view.outcome !== null;
    gauges.hull.tick(build.hull / loadout.stats.hullMax, dropTrail);
    gauges.armor.tick(build.armor / loadout.stats.armorMax, dropTrail);
    const foe = view.boss ?? view.rival;
    gauges.boss.tick(foe ? foe.hp / foe.hpMax : 0, dropTrail);
  }

  private drawLabels(view: View | null): void {
    const { gui, callouts } = this;
    const { labels, signs, banner, lesson, touch, status, page, debug, notice, boss, bars } = gui.layers;
    if (
      !labels.isOutdated(
        gui.revision,
        view,
        callouts.revision,
        banner.widgets,
        lesson.widgets,
        notice.widgets,
        debug.widgets.length,
      )
    )
      return;
    const hud = [signs, banner, lesson, touch, status, page, debug, notice, boss, bars].flatMap(({ widgets }) => widgets);
    labels.show(view ? callouts.tagWidgets(gui.layout, this.project, hud) : NOTHING, gui.unit);
  }

  private drawBars(view: View | null): void {
    const { gui, gauges } = this;
    const { bars } = gui.layers;
    const mech = view?.player.build;
    const locked = view?.player.fuelLocked ?? false;
    const shown = mech && shownAmount(mech, 'hull') + 1e4 * shownAmount(mech, 'armor');
    if (
      bars.isOutdated(
        gui.revision,
        shown,
        mech && shownAmount(mech, 'fuel'),
        view?.player.loadout,
        gauges.hull.trail,
        gauges.armor.trail,
        locked,
        view && litBadges(view),
      )
    ) {
      bars.show(
        view
          ? resourceBars(gui.layout, view, gauges, {
              hull: isHullLow(view.player.build, view.player.loadout.stats),
              armor: false,
              fuel: locked,
            })
          : NOTHING,
        gui.unit,
      );
    }
  }

  private drawRoomPlate(view: View | null, covered: boolean): void {
    const { gui, gauges, meter } = this;
    const { layout } = gui;
    const shown = view && (hasFightBar(view) || (!covered && view.phase !== 'combat')) ? view : null;
    const foe = shown && (shown.boss ?? shown.rival);
    const isRange = shown?.objective.kind === 'range';
    const impact = foe
      ? impactLevel(foe)
      : Math.round((isRange ? meter.perSecond / meter.peak : (shown?.objective.progress ?? 0)) * SHARE_STEPS);
    const left = isRange ? meter.perSecond : (shown?.rival?.build.slot ?? shown?.objective.left ?? 0);
    if (!gui.layers.boss.isOutdated(gui.revision, shown, shown?.phase, gauges.boss.fill, gauges.boss.trail, impact, left)) return;
    let widgets = NOTHING;
    if (shown && shown.phase !== 'combat') widgets = resultPlate(layout, shown, this.challenge);
    else if (shown?.boss) widgets = bossBar(layout, shown.boss, gauges.boss, impact);
    else if (shown?.rival) widgets = rivalBar(layout, shown.rival, gauges.boss, impact);
    else if (shown) widgets = objectiveBar(layout, shown.objective, impact / SHARE_STEPS, left);
    gui.layers.boss.show(widgets, gui.unit);
  }

  private drawStatus(view: View | null, device: Device, canPause: boolean): void {
    const { layout, unit, revision, layers } = this.gui;
    const { status } = layers;
    const finisher = view && slotToFinishWith(view);
    const mark = view && markOf(view, this.showing);
    if (!status.isOutdated(revision, view?.player.loadout, view?.run.mech.parts, view?.run.mech.slot, finisher, canPause, mark))
      return;
    const actions = canPause ? this.actions : { selectWeapon: this.actions.selectWeapon };
    status.show(view ? statusWidgets(layout, view.run, mark, device === 'keyboard', finisher, actions) : NOTHING, unit);
  }

  /** The doors' signs, or the radio while it speaks. */
  private drawSigns(view: View | null): void {
    const { layout, unit, revision, layers } = this.gui;
    const { status, signs, boss, notice } = layers;
    const call = view?.phase === 'combat' ? this.callouts.call : null;
    if (signs.isOutdated(revision, view?.exits, view && view.ticksSinceClear > 0, call, notice.widgets, boss.widgets.length)) {
      const hud = [layout.bars, ...[status, boss, notice].flatMap(({ widgets }) => widgets)];
      signs.show(call ? [radioWidget(layout, call, hud)] : view ? exitSigns(layout, view, this.project, hud) : NOTHING, unit);
    }
  }

  private drawBanner(view: View | null, device: Device, settings: Settings, strip: Rect | undefined): void {
    const { layout, unit, revision, layers } = this.gui;
    const { signs, banner } = layers;
    const shown = view && this.callouts.banner;
    if (!banner.isOutdated(revision, shown, signs.widgets, strip?.y)) return;
    if (shown && banner.widgets.length === 0) banner.enter();
    banner.show(shown ? bannerWidgets(layout, settings, device, shown, this.floorMiddle, signs.widgets, strip) : NOTHING, unit);
  }

  private drawLesson(view: View | null, device: Device, settings: Settings): void {
    const { layout, unit, revision, layers } = this.gui;
    const { lesson, banner, signs, status, boss, touch } = layers;
    const due = view && this.coach.lesson(view);
    if (!lesson.isOutdated(revision, due, banner.widgets, signs.widgets)) return;
    if (!due) {
      lesson.show(NOTHING, unit);
      return;
    }
    const text = lessonText(due, device, settings.keys);
    const { x, y } = this.project(view.room.entry, 1);
    const entry = circle({ x: x / layout.zoom, y: y / layout.zoom }, MECH_RADIUS);
    const hud = [entry, layout.bars, ...[banner, signs, status, boss, touch].flatMap(({ widgets }) => widgets)];
    const wall = this.project({ x: 0, z: view.room.depth / 2 }, 0).y / layout.zoom;
    this.gui.announce(text);
    lesson.show([lessonPlate(layout, text, settings.textSize, this.floorMiddle, wall, hud)], unit);
  }

  /** In layout units from the left. The HUD can push the floor off the screen's middle. */
  private get floorMiddle(): number {
    return this.project({ x: 0, z: 0 }, 0).x / this.gui.layout.zoom;
  }

  /** The sticks and buttons of a touch screen. Other devices get the core system's alone. */
  private drawButtons(view: View | null, device: Device, settings: Settings): void {
    const { gui, pointers } = this;
    const { moveStick, aimStick } = pointers;
    const { touch } = gui.layers;
    const charge = view && chargeLevel(view.player.build);
    if (device !== 'touch') {
      const { safe } = gui.layout;
      if (!touch.isOutdated(gui.revision, view?.player.loadout, charge)) return;
      const corner = { x: rightOf(safe) - SYSTEM_RADIUS, y: bottomOf(safe) - SYSTEM_RADIUS };
      const key = device === 'gamepad' ? 'X' : keyName(settings.keys.system);
      touch.show(view ? [systemButton(view.player.build, corner, key)] : NOTHING, gui.unit);
      return;
    }
    const finisher = view && slotToFinishWith(view);
    const sticks = knobPlace(moveStick) * 1e4 + knobPlace(aimStick);
    if (
      touch.isOutdated(
        gui.revision,
        view && dashReadiness(view.player) >= 1,
        sticks,
        basePlace(moveStick),
        moveStick.pointerId,
        aimStick.pointerId,
        charge,
        finisher,
      )
    )
      touch.show(view ? touchWidgets(gui.layout, settings, pointers, view, finisher, this.actions) : NOTHING, gui.unit);
  }
}
