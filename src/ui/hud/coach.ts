import type { Device } from '../../input/intent';
import { depthOf } from '../../sim/run/state';
import type { World } from '../../sim/run/world';
import type { KeyBindings } from '../../storage/settings';
import { t } from '../i18n';
import { keyName } from '../keyNames';

const LESSONS = ['move', 'fire', 'dash'] as const;
type Lesson = (typeof LESSONS)[number] | 'exit' | 'console';

const MOVE_TICKS_TO_LEARN = 20;

/** Teaches one thing at a time in a run's first room, and drops each as soon as the player has done it. */
export class Coach {
  private movedTicks = 0;

  tick(world: World): void {
    if (world.roomTick <= 1) this.movedTicks = 0;
    if (world.player.moving) this.movedTicks++;
  }

  lesson(world: World): Lesson | null {
    if (world.phase === 'reward') return 'console';
    if (depthOf(world.run) !== 1 || world.outcome) return null;
    if (world.phase === 'exits') return 'exit';
    if (this.movedTicks < MOVE_TICKS_TO_LEARN) return 'move';
    if (world.player.firedTick < 0) return 'fire';
    return world.player.dashTick < 0 ? 'dash' : null;
  }
}

export function lessonText(lesson: Lesson, device: Device, keys: KeyBindings): string {
  if (lesson === 'exit' || lesson === 'console') return t(`lesson.${lesson}`);
  const move = [keys.up, keys.left, keys.down, keys.right].map(keyName).join(' ');
  return t(`lesson.${lesson}.${device}`, { move, dash: keyName(keys.dash) });
}
