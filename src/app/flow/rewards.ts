import { type Currency, cardTargets, extraWavePay, type Measurement, type Service } from '../../sim/catalog';
import { type Choice, choice } from '../../sim/core/command';
import type { GameEvent } from '../../sim/core/events';
import { at } from '../../sim/core/math/lists';
import type { Havok } from '../../sim/core/physics';
import { measureDamage } from '../../sim/range';
import type { Offer } from '../../sim/view';
import type { Settings } from '../../storage/settings';
import { t } from '../../ui/i18n';
import type { Screen } from '../../ui/page';
import { isScrapping, pickerPage, SLOT_KEYS, workshopPage } from '../../ui/rewards/choices';
import { bargainPage, confirmPage, type Meter, purchasePage } from '../../ui/rewards/confirm';
import { consolePage } from '../../ui/rewards/console';
import { marketPage } from '../../ui/rewards/market';
import type { ScreenStack } from '../../ui/screenStack';
import { buildPage } from '../../ui/screens/build';
import { questionPage } from '../../ui/screens/dialog';
import { victoryPage } from '../../ui/screens/report';
import type { Sessions } from '../sessions';

interface Needs {
  readonly screens: ScreenStack;
  readonly sessions: Sessions;
  readonly settings: () => Settings;
  readonly pause: () => void;
  readonly havok: Havok;
}

/** The panels of a cleared room: the console, the workshop and the victory. The run goes on behind them. */
export class RewardPanels {
  /** A page is laid out many times, and a measurement takes a moment. */
  private readonly measured = new Map<string, Measurement>();

  constructor(private readonly needs: Needs) {}

  /** Opens whichever panel the room has for the player now, if any. */
  open(byItself = true): void {
    const { screens, sessions, pause } = this.needs;
    const session = sessions.current;
    const { offer, atVictory, run, phase, stock } = session.view;
    const leave = (made: Choice | null) => (): void => this.settle(made);
    let screen: Screen | null = null;
    if (offer) screen = this.consoleScreen(offer);
    else if (session.bot) screen = null;
    else if (atVictory)
      screen = (context) =>
        victoryPage(context, run, { endless: leave(choice('endless')), retire: leave(choice('retire')), pause });
    else if (run.kind === 'workshop' && phase === 'exits') screen = this.workshopScreen();
    else if (stock.length > 0) screen = this.marketScreen();
    screens.showPanel(screen, byItself && screen !== null);
  }

  /** The key that folds a panel away also brings it back. */
  unfold(): void {
    if (!this.needs.screens.hasPanel && this.needs.sessions.current.view.phase !== 'combat') this.open(false);
  }

  hear(event: GameEvent): void {
    const { type } = event;
    const waveEnded = type === 'bonusPaid' && event.kind === 'extraWave';
    if (type === 'offer' || type === 'cardTaken' || waveEnded || (type === 'consoleTouched' && !this.needs.screens.hasPanel))
      this.open();
    else if (type === 'roomEntered' || type === 'runEnded' || type === 'extraWaveCalled') this.settle(null);
    if (type === 'roomEntered') this.measured.clear();
  }

  /** Sends a choice that ends the panel. The panel goes at once, so a second press has nothing to land on. */
  private settle(made: Choice | null): void {
    this.needs.screens.showPanel(null);
    if (made) this.needs.sessions.current.choose(made);
  }

  private readonly meter: Meter = (build) => {
    const { havok, sessions } = this.needs;
    // The range starts with full armor and fuel, which meanwhile go on returning.
    const key = JSON.stringify({ ...build, armor: 0, fuel: 0 });
    const result = this.measured.get(key) ?? measureDamage(havok, build, { sector: sessions.current.view.run.sector });
    this.measured.set(key, result);
    return result;
  };

  private workshopScreen(): Screen {
    const { screens, sessions } = this.needs;
    const session = sessions.current;
    const { run } = session.view;
    const cancel = (): void => screens.showPanel(shop);
    const ask = (service: Service, slot: number): void => {
      const confirm = (): void => {
        session.choose(choice(service, slot));
        cancel();
      };
      screens.showPanel((context) => purchasePage(context, run, service, slot, this.meter, { confirm, cancel }));
    };
    const shop: Screen = (context) => workshopPage(context, run.mech, ask, () => this.settle(null));
    return shop;
  }

  private marketScreen(): Screen {
    const { screens, sessions } = this.needs;
    const session = sessions.current;
    const { view } = session;
    const cancel = (): void => screens.showPanel(market);
    const ask = (index: number, currency: Currency): void => {
      const id = at(view.stock, index);
      const confirm = (): void => {
        session.choose(choice('buy', index, Number(currency === 'hull')));
        cancel();
      };
      screens.showPanel((context) => bargainPage(context, view.run, id, currency, this.meter, { confirm, cancel }));
    };
    const market: Screen = (context) => marketPage(context, view, ask, () => this.settle(null));
    return market;
  }

  private askForWave(cards: Screen): void {
    const { screens, sessions } = this.needs;
    const parts = extraWavePay(sessions.current.view.run);
    screens.showPanel((context) => {
      const question = { title: t('extraWave.title'), text: t('extraWave.text', { parts }), yes: t('extraWave.call') };
      return questionPage(
        context,
        question,
        () => this.settle(choice('extraWave')),
        () => screens.showPanel(cards),
      );
    });
  }

  private consoleScreen(offer: Offer): Screen {
    const { screens, sessions, settings, pause } = this.needs;
    const session = sessions.current;
    const screen: Screen = (context) =>
      consolePage(context, session.view.run, offer, settings().keys, {
        choose: (index) => this.chooseCard(offer, index, screen),
        reroll: () => session.choose(choice('reroll')),
        fold: () => this.settle(null),
        pause,
        extraWave: session.view.extraWaveOpen ? () => this.askForWave(screen) : undefined,
        build: () => screens.showPanel((inner) => buildPage(inner, session.view.run, () => screens.showPanel(screen))),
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
      else
        screens.showPanel((context) =>
          confirmPage(context, run, card, target, this.meter, { key: SLOT_KEYS[key], confirm: take, cancel: show(back) }),
        );
    };
    const targets = cardTargets(run.mech, card);
    const picker: Screen = (context) => pickerPage(context, run.mech, card, (slot) => ask(slot, slot, picker), show(cards));
    if (targets.length > 0 && run.mech.weapons.length > 1) screens.showPanel(picker);
    else ask(targets[0] ?? null, index, cards);
  }
}
