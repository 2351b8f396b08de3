import { Speakers } from '../audio/speakers';
import { Controls, type Viewpoint } from '../input/controls';
import type { Device } from '../input/intent';
import { createScene } from '../render/engine';
import { SHOT_HEIGHT } from '../render/frame';
import { Stage } from '../render/stage';
import { choice } from '../sim/core/command';
import type { Havok } from '../sim/core/physics';
import { openDatabase } from '../storage/database';
import type { Settings } from '../storage/settings';
import { Vault } from '../storage/vault';
import { Gui } from '../ui/gui';
import { Hud } from '../ui/hud/hud';
import { hasFightBar } from '../ui/hud/roomPlate';
import { touchZones } from '../ui/hud/touchPlaces';
import { t } from '../ui/i18n';
import { learnKeyNames } from '../ui/keyNames';
import { PageInput } from '../ui/pageInput';
import { PageView, type Surroundings } from '../ui/pageView';
import { ScreenStack } from '../ui/screenStack';
import { Autosave } from './autosave';
import type { Parameters } from './boot/parameters';
import { hideSplash } from './boot/splash';
import { debugApi } from './debugApi';
import { Display } from './display';
import { guardAgainstFaults } from './faults';
import { connectFlows } from './flow/flows';
import { prepareSave } from './flow/oldRules';
import { measureSwarm } from './flow/swarm';
import { InputRouter } from './inputRouter';
import { Inspector } from './inspector';
import { Loop } from './loop';
import { Notices } from './notices';
import { keepOffline } from './offline';
import { photograph } from './photograph';
import { Presenter } from './presenter';
import { Sessions } from './sessions';
import { followOtherTabs, reportStorageFault, warnIfUnkept } from './storageCare';

/** Builds the game's parts, connects them, and resolves once its first screen is drawn. */
export async function start(havok: Havok, parameters: Parameters): Promise<void> {
  const canvas = document.getElementById('game') as HTMLCanvasElement;
  const scene = createScene(canvas);
  const vault = new Vault(openDatabase());
  const notices = new Notices();
  const speakers = new Speakers();
  const screens = new ScreenStack();
  const sessions = new Sessions(havok, screens, (): boolean => stage.options.reducedMotion);
  const stage = new Stage(scene, sessions.view);
  const gui = new Gui(scene, canvas);
  const inspector = new Inspector(scene, canvas, notices);
  const { camera } = stage;
  const settings = (): Settings => vault.settings;
  const device = (): Device => router.device;
  const interrupt = (): void => router.interrupt();
  const pause = (): void => flows.pause();
  const toggleDebug = (): void => presenter.toggleDebug();
  const isOnTitle = (): boolean => pages.page?.name === 'title';

  const surroundings = (): Surroundings => ({
    lowestBar: sessions.hudView && (hasFightBar(sessions.hudView) ? 'boss' : 'bars'),
    notice: notices.text,
    device: device(),
    textScale: settings().textSize / 100,
  });
  const pages = new PageView(gui, canvas, screens, surroundings, speakers.play);
  const pageInput = new PageInput(pages, gui, screens, device);
  screens.guard.onPress = (puzzled) => (puzzled ? notices.post('mashing', () => t('notice.mashing')) : notices.drop('mashing'));
  const router: InputRouter = new InputRouter({
    screens,
    sessions,
    pageInput,
    onDevice(used) {
      gui.revision++;
      if (used === 'gamepad') speakers.wake();
      else controls.gamepads.putDown();
    },
    releaseAll: () => controls.releaseAll(),
    shortcuts: { pause, fold: () => flows.rewards.unfold(), debug: toggleDebug, inspector: () => inspector.toggle() },
  });
  const viewpoint: Viewpoint = {
    right: camera.right,
    up: camera.up,
    aimPoint: (out, point) => camera.toFloor(out, point, SHOT_HEIGHT),
  };
  const controls = new Controls(canvas, router, viewpoint, settings, () => touchZones(gui.layout, settings()));
  const hud = new Hud(gui, controls.pointers, (point, height) => camera.toScreen(point, height), viewpoint.aimPoint, {
    pause,
    selectWeapon: (slot) => sessions.current.choose(choice('weapon', slot)),
    nextWeapon: () => sessions.current.swapWeapon(),
    useSystem: () => sessions.current.choose(choice('system')),
  });
  const display = new Display({ scene, canvas, stage, gui, notices, speakers, settings, onTurn: interrupt }, parameters.language);
  const rumble = (milliseconds: number): void => controls.gamepads.rumble(milliseconds);
  const presenter = new Presenter({
    scene,
    stage,
    gui,
    hud,
    pages,
    display,
    speakers,
    inspector,
    screens,
    sessions,
    device,
    settings,
    seen: () => vault.profile.seen,
    rumble,
  });
  const flows = connectFlows({
    havok,
    screens,
    sessions,
    vault,
    notices,
    keyboard: controls.keyboard,
    inspector,
    toggleDebug,
    photograph: (build) => photograph({ scene, canvas, stage, display, sessions, redraw: () => loop.draw(1) }, build),
  });
  const { launcher, runFlow, rewards, dialogs, toTitle } = flows;
  const autosave = new Autosave(sessions, vault, notices);
  const loop = new Loop({
    sessions,
    screens,
    pageInput,
    controls,
    presenter,
    autosave,
    runFlow,
    notices,
    governor: display.governor,
    device,
    settings,
  });
  const crash = guardAgainstFaults({ scene, sessions, autosave, speakers, inspector, interrupt });
  inspector.onOpening = pause;
  vault.onFault = (subject, fault) =>
    fault === 'stale' ? launcher.yieldToOtherTab() : reportStorageFault(notices, subject, fault);

  await Promise.all([vault.load().then(() => prepareSave(vault)), learnKeyNames()]);
  toTitle();
  flows.follow(parameters);
  if (parameters.bench) measureSwarm({ sessions, loop, canvas, dialogs, notices, toTitle });

  // The first draw asks for the shaders; the second is the first that shows anything.
  loop.draw(1);
  await Promise.all([scene.whenReadyAsync(), stage.whenCompiled()]);
  loop.draw(1);
  hideSplash();
  canvas.focus({ preventScroll: true });
  followOtherTabs(vault, isOnTitle);
  void warnIfUnkept(vault, notices, isOnTitle);

  if (parameters.debug)
    Object.assign(
      Reflect.get(window, 'tenthGate'),
      debugApi({ scene, havok, loop, presenter, sessions, pages, gui, camera, rewards }),
    );
  if (parameters.debug !== 'manual') {
    speakers.prepare();
    scene.getEngine().runRenderLoop(() => {
      try {
        loop.frame(performance.now());
      } catch (error) {
        crash(error);
      }
    });
  }
  if (parameters.inspect) inspector.toggle();
  // Without service workers (an insecure address, a sandbox) the game still plays, only not offline.
  if (import.meta.env.PROD) keepOffline(isOnTitle).catch(() => {});
}
