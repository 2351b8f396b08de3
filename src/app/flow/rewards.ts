import { cardTargets } from '../../sim/catalog';
import { type Choice, choice } from '../../sim/core/command';
import type { GameEvent } from '../../sim/core/events';
import { at } from '../../sim/core/math/lists';
import type { Offer } from '../../sim/view';
import type { Settings } from '../../storage/settings';
import type { Screen } from '../../ui/page';
import { confirmPage, isScrapping, pickerPage, workshopPage } from '../../ui/rewards/choices';
import { consolePage } from '../../ui/rewards/console';
import type { ScreenStack } from '../../ui/screenStack';
import { victoryPage } from '../../ui/screens/report';
import type { Sessions } from '../sessions';

interface Needs {
  readonly screens: ScreenStack;
  readonly sessions: Sessions;
  readonly settings: () => Settings;
  readonly pause: () => void;
}

/** The panels of a cleared room: the console, the workshop and the victory. The run goes on behind them. */
export class RewardPanels {
  constructor(private readonly needs: Needs) {}

  /** Opens whichever panel the room has for the player now, if any. */
  open(byItself = true): void {
    const { screens, sessions, pause } = this.needs;
    const session = sessions.current;
    const { offer, atVictory, run, phase } = session.view;
    const leave = (made: Choice | null) => (): void => this.settle(made);
    let screen: Screen | null = null;
    if (offer) screen = this.consoleScreen(offer);
    else if (session.bot) screen = null;
    else if (atVictory)
      screen = (context) =>
        victoryPage(context, run, { endless: leave(choice('endless')), retire: leave(choice('retire')), pause });
    else if (run.kind === 'workshop' && phase === 'exits') {
      screen = (context) =>
        workshopPage(context, run.mech, (service, slot) => session.choose(choice(service, slot)), leave(null));
    }
    screens.showPanel(screen, byItself && screen !== null);
  }

  /** The key that folds a panel away also brings it back. */
  unfold(): void {
    if (!this.needs.screens.hasPanel && this.needs.sessions.current.view.phase !== 'combat') this.open(false);
  }

  hear({ type }: GameEvent): void {
    if (type === 'offer' || type === 'cardTaken' || (type === 'consoleTouched' && !this.needs.screens.hasPanel)) this.open();
    else if (type === 'roomEntered' || type === 'runEnded') this.settle(null);
  }

  /** Sends a choice that ends the panel. The panel goes at once, so a second press has nothing to land on. */
  private settle(made: Choice | null): void {
    this.needs.screens.showPanel(null);
    if (made) this.needs.sessions.current.choose(made);
  }

  private consoleScreen(offer: Offer): Screen {
    const { sessions, settings, pause } = this.needs;
    const session = sessions.current;
    const screen: Screen = (context) =>
      consolePage(context, session.view.run, offer, settings().keys, {
        choose: (index) => this.chooseCard(offer, index, screen),
        reroll: () => session.choose(choice('reroll')),
        fold: () => this.settle(null),
        pause,
      });
    return screen;
  }

  private chooseCard(offer: Offer, index: number, cards: Screen): void {
    const { screens, sessions, settings } = this.needs;
    const { run } = sessions.current.view;
    const card = at(offer.cards, index);
    const show = (screen: Screen) => (): void => screens.showPanel(screen);
    const ask = (target: number | null, key: number, back: Screen): void => {
      const take = (): void => this.settle(choice('card', index, target ?? 0));
      if (offer.kind === 'room' && !settings().confirmRoomCards && !isScrapping(run.mech, card)) take();
      else screens.showPanel((context) => confirmPage(context, run, card, target, key, take, show(back)));
    };
    const targets = cardTargets(run.mech, card);
    const picker: Screen = (context) => pickerPage(context, run.mech, card, (slot) => ask(slot, slot, picker), show(cards));
    if (targets.length > 0 && run.mech.weapons.length > 1) screens.showPanel(picker);
    else ask(targets[0] ?? null, index, cards);
  }
}
