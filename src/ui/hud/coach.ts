import type { Device } from '../../input/intent';
import { keysOf } from '../../sim/core/math/lists';
import { seconds } from '../../sim/core/math/scalar';
import { COMBAT_ROOMS, depthOf } from '../../sim/core/sector';
import type { View } from '../../sim/view';
import type { KeyBindings } from '../../storage/settings';
import { textFor } from '../i18n';
import { keyName } from '../keyNames';

interface Drill {
  /** Whether this is the moment for it. */
  readonly fits: (view: View) => boolean;
  /** Whether the player has just done it. One that has only to be read is learned by its time on the screen. */
  readonly done?: (view: View) => boolean;
  /** It is dropped after this long on the screen, so that none nags. */
  readonly ticks: number;
}

const inFight = ({ phase }: View): boolean => phase === 'combat';
const fromRoom =
  (room: number) =>
  (view: View): boolean =>
    inFight(view) && view.run.room >= room;
const READ_TICKS = seconds(5);
const TRY_TICKS = seconds(12);

/** In order of urgency. */
const DRILLS = {
  move: { fits: inFight, done: ({ player }) => player.moving, ticks: Infinity },
  fire: { fits: inFight, done: ({ player }) => player.firedTick > 0, ticks: Infinity },
  dash: { fits: inFight, done: ({ player }) => player.dashTick > 0, ticks: 2 * TRY_TICKS },
  hazard: { fits: (view) => inFight(view) && view.patches.length > 0, ticks: READ_TICKS },
  boost: {
    fits: fromRoom(2),
    done: ({ player, run }) => player.boosting && run.tick - player.dashTick > seconds(0.6),
    ticks: TRY_TICKS,
  },
  switch: {
    fits: (view) => inFight(view) && view.run.mech.weapons.length > 1,
    done: ({ events }) => events.some(({ type, mech }) => type === 'weaponSelected' && mech === undefined),
    ticks: TRY_TICKS,
  },
  system: {
    fits: (view) => inFight(view) && view.run.mech.charge === 1,
    done: ({ player }) => player.systemTick > 0,
    ticks: TRY_TICKS,
  },
  stagger: { fits: (view) => fromRoom(3)(view) && view.hostiles.length > 0, ticks: READ_TICKS },
  parts: { fits: ({ phase, run }) => phase === 'exits' && run.room > 1 && run.mech.parts > 0, ticks: READ_TICKS },
} satisfies Record<string, Drill>;

const DRILL_NAMES = keysOf(DRILLS);
type Lesson = keyof typeof DRILLS | 'exit' | 'console';

/** What a player has been taught, in this run or an earlier one. */
export interface Schooling {
  has(id: string): boolean;
  add(id: string): void;
}

/** Teaches one thing at a time in the first sector's rooms, and drops each for good as soon as the player has done it. */
export class Coach {
  private current: keyof typeof DRILLS | null = null;
  private readonly shownTicks = new Map<string, number>();

  /** `schooling` is null in a run that teaches nothing. */
  tick(view: View, schooling: Schooling | null): void {
    this.current = null;
    if (!schooling || depthOf(view.run) > COMBAT_ROOMS) return;
    for (const name of DRILL_NAMES) {
      const drill: Drill = DRILLS[name];
      if (schooling.has(`lesson.${name}`)) continue;
      if (drill.done?.(view) || (this.shownTicks.get(name) ?? 0) >= drill.ticks) schooling.add(`lesson.${name}`);
      else if (drill.fits(view)) this.current ??= name;
    }
  }

  /** Call for each tick on which the lesson can be seen. */
  noteShown(): void {
    if (this.current) this.shownTicks.set(this.current, (this.shownTicks.get(this.current) ?? 0) + 1);
  }

  lesson(view: View): Lesson | null {
    if (view.phase === 'reward') return 'console';
    return view.outcome ? null : view.phase === 'exits' && depthOf(view.run) === 1 ? 'exit' : this.current;
  }
}

export function lessonText(lesson: Lesson, device: Device, keys: KeyBindings): string {
  const move = [keys.up, keys.left, keys.down, keys.right].map(keyName).join(' ');
  const aim = [keys.aimUp, keys.aimLeft, keys.aimDown, keys.aimRight].map(keyName).join(' ');
  const names = { move, aim, dash: keyName(keys.dash), next: keyName(keys.next), system: keyName(keys.system) };
  return textFor(`lesson.${lesson}.${device}`, textFor(`lesson.${lesson}`, ''), names);
}
