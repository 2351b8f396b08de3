import type { Device, InputHost, Intent, Point } from '../input/intent';
import { choice } from '../sim/core/command';
import type { PageInput } from '../ui/pageInput';
import type { ScreenStack } from '../ui/screenStack';
import type { Sessions } from './sessions';

interface Needs {
  readonly screens: ScreenStack;
  readonly sessions: Sessions;
  readonly pageInput: PageInput;
  readonly onDevice: (device: Device) => void;
  readonly releaseAll: () => void;
  readonly shortcuts: Readonly<Record<'pause' | 'fold' | 'debug' | 'inspector', () => void>>;
}

const SLOT_INTENTS: readonly Intent[] = ['slot1', 'slot2', 'slot3', 'slot4'];

/** Sends each press to the screen on top or, when there is none, to the run. */
export class InputRouter implements InputHost {
  device: Device = matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard';

  constructor(private readonly needs: Needs) {}

  isSteering(): boolean {
    return this.needs.screens.top === null;
  }

  useDevice(device: Device): void {
    if (device === this.device) return;
    this.device = device;
    this.needs.onDevice(device);
  }

  intend(intent: Intent, source: string): void {
    const { screens, sessions, pageInput, shortcuts } = this.needs;
    if (intent === 'debug' || intent === 'inspector' || (intent === 'pause' && !screens.hasMenu)) shortcuts[intent]();
    else if (screens.top) pageInput.intend(intent, source);
    else if (intent === 'back' && this.device === 'keyboard') shortcuts.pause();
    else if (intent === 'fold') shortcuts.fold();
    else {
      this.notePress(source);
      if (intent === 'previous' || intent === 'next') sessions.current.cycleWeapon(intent === 'next' ? 1 : -1);
      else if (intent === 'system' || (intent === 'again' && this.device === 'gamepad'))
        sessions.current.choose(choice('system'));
      else if (SLOT_INTENTS.includes(intent)) sessions.current.choose(choice('weapon', SLOT_INTENTS.indexOf(intent)));
    }
  }

  letGo(): void {
    this.needs.pageInput.letGo();
  }

  notePress(source: string): void {
    if (this.isSteering()) this.needs.screens.guard.noteInFight(source);
  }

  pressAt(pointerId: number, point: Point): boolean {
    return this.needs.pageInput.pressAt(pointerId, point);
  }

  releaseAt(pointerId: number, point: Point | null): void {
    this.needs.pageInput.releaseAt(pointerId, point);
  }

  hoverAt(point: Point): void {
    this.needs.pageInput.hoverAt(point);
  }

  dragTo(pointerId: number, point: Point): void {
    this.needs.pageInput.dragTo(pointerId, point);
  }

  interrupt(): void {
    const { screens, sessions, releaseAll, shortcuts } = this.needs;
    releaseAll();
    this.letGo();
    // Behind a panel nothing can hurt the mech.
    if (!sessions.current.bot && !screens.hasPanel) shortcuts.pause();
  }
}
