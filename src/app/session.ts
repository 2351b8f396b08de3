import type { Bot } from '../bots/bot';
import { type Choice, type Command, choice } from '../sim/command';
import type { World } from '../sim/run/world';
import type { Recorder } from '../storage/recording/recorder';
import type { Settings } from '../storage/settings';

/** Only a `live` run is saved. An `attract` run is the bot's, behind the title screen. */
export type Mode = 'live' | 'practice' | 'attract';

/** One run, and who steers it. */
export class Session {
  bot: Bot | null = null;
  /** Keeps the swarm at its size after every step. */
  topUp: (() => void) | null = null;
  private readonly choices: Choice[] = [];

  constructor(
    readonly mode: Mode,
    readonly recorder: Recorder,
  ) {}

  get world(): World {
    return this.recorder.game.world;
  }

  /** Choices wait their turn, one to a tick. */
  choose(made: Choice): void {
    this.choices.push(made);
  }

  /** Steps through the weapons, counting switches that are still waiting. */
  cycleWeapon(direction: number): void {
    const { slot, weapons } = this.world.run.mech;
    const from = this.choices.findLast(({ action }) => action === 'weapon')?.value ?? slot;
    this.choose(choice('weapon', (from + direction + weapons.length) % weapons.length));
  }

  step(input: Command, settings: Settings): void {
    const made = this.choices.shift() ?? this.assistChange(settings);
    if (made) Object.assign(input, made);
    this.recorder.step(this.bot && !made ? this.bot(this.world) : input);
    this.topUp?.();
  }

  /** Assists enter the run as Commands, so that its recording replays and its summary shows them. */
  private assistChange({ damageTaken, gameSpeed }: Settings): Choice | null {
    const { assists } = this.world.run;
    if (this.bot) return null;
    if (assists.damage !== damageTaken) return choice('assistDamage', damageTaken);
    return assists.speed === gameSpeed ? null : choice('assistSpeed', gameSpeed);
  }
}
