import { areTermsOpen, isWeaponId, type RunTerms } from '../../sim/catalog';
import { hashData } from '../../sim/core/math/hash';
import { at } from '../../sim/core/math/lists';
import { createRun, termsOf } from '../../sim/newRun';
import { rematchRun } from '../../sim/rematch';
import { isAssisted } from '../../sim/view';
import { EMPTY_PROFILE } from '../../storage/profile';
import type { Vault } from '../../storage/vault';
import type { ScreenStack } from '../../ui/screenStack';
import { hangarScreen, type Outfit, outfitOf, type PastedLink } from '../../ui/screens/hangar';
import { licencesPage } from '../../ui/screens/licences';
import { rangeScreen } from '../../ui/screens/range';
import { rematchPage, rematchResultPage } from '../../ui/screens/rematch';
import { type Parameters, readParameters } from '../boot/parameters';
import { searchIn } from '../boot/query';
import { randomSeed, type Sessions } from '../sessions';
import { exportRecording } from './exports';
import type { Launcher } from './launcher';

interface Needs {
  readonly screens: ScreenStack;
  readonly sessions: Sessions;
  readonly vault: Vault;
  readonly launcher: Pick<Launcher, 'start' | 'rematch' | 'restart'>;
  readonly follow: (link: Parameters) => void;
  readonly copyLink: (terms: RunTerms) => void;
  readonly toTitle: () => void;
}

/** The hangar, and what is reached from it. */
export class Hangar {
  /** The firing range's, kept from visit to visit. */
  private readonly build = { gear: [] as string[] };

  constructor(private readonly needs: Needs) {}

  private get outfit(): Outfit {
    return outfitOf(this.needs.vault.settings, this.needs.vault.profile);
  }

  readonly open = (): void => {
    const { screens, vault, launcher, copyLink } = this.needs;
    const fight = (boss: string): void => launcher.rematch(rematchRun(boss, this.outfit));
    screens.open(
      hangarScreen(vault.settings, vault.profile, {
        keep: (choices) => void vault.changeSettings(choices),
        start: (terms) => launcher.start({ ...terms, seed: terms.seed || randomSeed() }),
        share: copyLink,
        linkIn: this.linkIn,
        range: this.openRange,
        rematch: () => screens.open((context) => rematchPage(context, vault.profile, fight, screens.close)),
        licences: () => screens.open((context) => licencesPage(context, vault.profile, null, screens.close)),
        back: screens.close,
      }),
    );
  };

  private readonly linkIn = (text: string): PastedLink | null => {
    const search = searchIn(text);
    if (!search) return null;
    const link = readParameters(search);
    const [fault] = link.run ? [] : link.problems;
    return fault ? { fault } : { seed: link.run?.seed, follow: () => this.needs.follow(link) };
  };

  /** Leaves a rematch for the place that it was started from. */
  readonly comeBack = (): void => {
    this.needs.toTitle();
    this.open();
  };

  readonly openRange = (): void => {
    const { screens, sessions, vault } = this.needs;
    const { frame, weapon, system } = this.outfit;
    const fire = (): void => {
      const give = this.build.gear;
      const own = give.some(isWeaponId) ? {} : { weapon };
      sessions.start('range', createRun({ seed: 'range', objective: 'range', frame, system, give, ...own, invulnerable: true }));
    };
    screens.open(rangeScreen([...vault.profile.seen, weapon, system], this.build, { fire, back: screens.close }));
  };

  /** Keeps the time of a rematch that has just been won, and shows it. */
  readonly endRematch = (): void => {
    const { screens, sessions, vault, launcher } = this.needs;
    const { recorder, view } = sessions.current;
    const recording = recorder.recording();
    const room = at(recording.rooms, 0);
    const boss = view.boss?.machine ?? '';
    const [, ticks] = at(view.run.scored.rooms, 0);
    const terms = termsOf(view.run);
    // A friend's file may have brought any build with it.
    const isOwn = areTermsOpen(vault.profile, terms) && hashData(room.checkpoint) === hashData(rematchRun(boss, terms));
    const unranked = isAssisted(view.run) ? 'assisted' : isOwn ? null : 'foreign';
    const best = vault.profile.rematches[boss]?.ticks;
    const result = { boss, ticks, best, unranked, run: view.run, challenge: recorder.challenge } as const;
    if (!unranked && !sessions.current.bot) void vault.addToProfile({ ...EMPTY_PROFILE, rematches: { [boss]: { ticks, room } } });
    const actions = {
      again: () => launcher.restart(view.run.seed),
      exportFile: () => exportRecording(recording),
      leave: this.comeBack,
    };
    screens.open((context) => rematchResultPage(context, result, actions), true);
  };
}
