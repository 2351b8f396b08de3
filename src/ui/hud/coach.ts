import type { Device } from '../../input/intent';
import { depthOf } from '../../sim/core/sector';
import type { View } from '../../sim/view';
import type { KeyBindings } from '../../storage/settings';
import { t } from '../i18n';
import { keyName } from '../keyNames';

const LESSONS = ['move', 'fire', 'dash'] as const;
type Lesson = (typeof LESSONS)[number] | 'exit' | 'console';

const MOVE_TICKS_TO_LEARN = 20;

/** Teaches one thing at a time in a run's first room, and drops each as soon as the player has done it. */
export class Coach {
  private movedTicks = 0;

  tick(view: View): void {
    if (view.roomTick <= 1) this.movedTicks = 0;
    if (view.player.moving) this.movedTicks++;
  }

  lesson(view: View): Lesson | null {
    if (view.phase === 'reward') return 'console';
    if (depthOf(view.run) !== 1 || view.outcome) return null;
    if (view.phase === 'exits') return 'exit';
    if (this.movedTicks < MOVE_TICKS_TO_LEARN) return 'move';
    if (view.player.firedTick < 0) return 'fire';
    return view.player.dashTick < 0 ? 'dash' : null;
  }
}

export function lessonText(lesson: Lesson, device: Device, keys: KeyBindings): string {
  if (lesson === 'exit' || lesson === 'console') return t(`lesson.${lesson}`);
  const move = [keys.up, keys.left, keys.down, keys.right].map(keyName).join(' ');
  const aim = [keys.aimUp, keys.aimLeft, keys.aimDown, keys.aimRight].map(keyName).join(' ');
  return t(`lesson.${lesson}.${device}`, { move, aim, dash: keyName(keys.dash) });
}
