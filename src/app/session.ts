import type { Bot } from '../bots/bot';
import { finisherSlot, slotToFinishWith, type Unlock } from '../sim/catalog';
import { type Choice, type Command, choice } from '../sim/core/command';
import type { GameEvent } from '../sim/core/events';
import { seconds } from '../sim/core/math/scalar';
import type { View } from '../sim/view';
import type { Challenge } from '../storage/challenge';
import type { Ghost } from '../storage/recording/ghost';
import type { Recorder } from '../storage/recording/recorder';
import type { RoomRecord } from '../storage/recording/recording';
import type { Settings } from '../storage/settings';

/** Only a `live` run is saved. An `attract` run is the bot's, behind the title screen. */
export type Mode = 'live' | 'practice' | 'range' | 'rematch' | 'attract';

/** Whom a run is played against. */
export interface Opponent {
  readonly challenge?: Challenge;
  readonly ghost?: readonly RoomRecord[];
}

/** A cleared room has long come to rest after this. Any more waiting is not play, so it is neither stepped nor recorded. */
const REST_TICKS = seconds(60);

const MEETINGS: readonly GameEvent['type'][] = ['roomEntered', 'enemySpawned', 'offer', 'cardTaken', 'synergyFormed'];
const isMeeting = ({ type }: GameEvent): boolean => MEETINGS.includes(type);

/** One run, and who steers it. */
export class Session {
  bot: Bot | null = null;
  ghost: Ghost | null = null;
  /** Set in a practice that was cut out of another run, to whom that run was played against. */
  cutFrom: Opponent | null = null;
  /** Keeps the swarm at its size after every step. */
  topUp: (() => void) | null = null;
  /** The ids of the weapons, upgrades, enemies, traits and hazards that this run has met, and of the lessons that it has taught. */
  readonly met = new Set<string>();
  /** What this run has unlocked. */
  readonly unlocked: Unlock[] = [];
  private readonly choices: Choice[] = [];
  private readonly lastAim = { aimX: 0, aimZ: 0 };
  private idleTicks = 0;
  /** The slot that the swap button left for the finisher's. */
  private slotBeforeFinisher: number | null = null;

  constructor(
    readonly mode: Mode,
    readonly recorder: Recorder,
  ) {
    this.noteMeetings();
  }

  get view(): View {
    return this.recorder.game.view;
  }

  /** Whom another try at this run's seed is played against. */
  get opponent(): Opponent {
    return this.cutFrom ?? { challenge: this.recorder.challenge, ghost: this.ghost?.rooms };
  }

  /** Whether it is practice from its start, as a link's may be, and so leads to no run that counts. */
  get isStaged(): boolean {
    return (this.mode === 'practice' || this.mode === 'range') && !this.cutFrom;
  }

  dispose(): void {
    this.recorder.game.dispose();
    this.ghost?.dispose();
  }

  /** Choices wait their turn, one to a tick. */
  choose(made: Choice): void {
    this.choices.push(made);
  }

  /** Steps through the weapons, counting switches that are still waiting. */
  cycleWeapon(direction: number): void {
    const { slot, weapons } = this.view.run.mech;
    const from = this.choices.findLast(({ action }) => action === 'weapon')?.value ?? slot;
    this.choose(choice('weapon', (from + direction + weapons.length) % weapons.length));
  }

  /** One button for a thumb: to the finisher while something reels, back again afterwards, and otherwise to the next weapon. */
  swapWeapon(): void {
    const { player } = this.view;
    const finisher = slotToFinishWith(this.view);
    const slot = finisher ?? (player.build.slot === finisherSlot(player) ? this.slotBeforeFinisher : null);
    this.slotBeforeFinisher = finisher === null ? null : player.build.slot;
    if (slot === null) this.cycleWeapon(1);
    else this.choose(choice('weapon', slot));
  }

  /** Returns whether the run moved. */
  step(input: Command, settings: Settings): boolean {
    const made = this.choices.shift() ?? this.assistChange(settings);
    if (made) Object.assign(input, made);
    if (this.isResting(input)) return false;
    this.recorder.step(this.bot && !made ? this.bot(this.view) : input);
    this.topUp?.();
    this.ghost?.follow(this.view);
    if (!this.topUp && this.view.events.some(isMeeting)) this.noteMeetings();
    return true;
  }

  private isResting({ moveX, moveZ, aimX, aimZ, fire, boost, action }: Command): boolean {
    const { lastAim } = this;
    const acts =
      moveX !== 0 || moveZ !== 0 || fire || boost || action !== 'none' || aimX !== lastAim.aimX || aimZ !== lastAim.aimZ;
    lastAim.aimX = aimX;
    lastAim.aimZ = aimZ;
    this.idleTicks = acts || this.bot || this.view.phase === 'combat' ? 0 : this.idleTicks + 1;
    // The time of a won contract does not run on while its victory is read.
    return this.idleTicks > (this.view.atVictory ? 0 : REST_TICKS);
  }

  private noteMeetings(): void {
    const { enemies, offer, player, patches, rival, stock } = this.view;
    for (const { id } of [...player.build.weapons, ...player.build.upgrades, ...(offer?.cards ?? [])]) this.met.add(id);
    for (const id of [player.build.system, ...player.build.synergies, ...stock, ...patches.map(({ kind }) => kind)])
      this.met.add(id);
    if (rival) this.met.add(rival.name);
    for (const { machine, elite } of enemies) this.met.add(machine).add(elite ?? machine);
  }

  /** Assists enter the run as Commands, so that its recording replays and its summary shows them. */
  private assistChange({ damageTaken, gameSpeed }: Settings): Choice | null {
    const { assists } = this.view.run;
    if (this.bot) return null;
    if (assists.damage !== damageTaken) return choice('assistDamage', damageTaken);
    return assists.speed === gameSpeed ? null : choice('assistSpeed', gameSpeed);
  }
}
