import { type Choice, choice } from '../../sim/command';
import type { EventHandlers } from '../../sim/events';
import { at } from '../../sim/math/lists';
import { cardTargets, type Offer } from '../../sim/rewards/cards';
import { t } from '../../ui/i18n';
import type { Screen } from '../../ui/page';
import { panel } from '../../ui/panel';
import { confirmPage, pickerPage, workshopPage } from '../../ui/rewards/choices';
import { consolePage } from '../../ui/rewards/console';
import { summaryBlocks, victoryBlock } from '../../ui/screens/runBlocks';
import { COLOR } from '../../ui/theme';
import type { App } from '../app';

/** Sends a choice that ends the panel. The panel goes at once, so a second press has nothing to land on. */
function settle(app: App, made: Choice | null): void {
  app.rewardScreen = null;
  if (made) app.session.choose(made);
}

function chooseCard(app: App, offer: Offer, index: number, cards: Screen): void {
  const { run } = app.session.world;
  const card = at(offer.cards, index);
  const show = (screen: Screen) => (): void => {
    app.rewardScreen = screen;
  };
  const ask = (target: number | null, key: number, back: Screen): void => {
    const take = (): void => settle(app, choice('card', index, target ?? 0));
    if (offer.kind === 'room' && !app.vault.settings.confirmRoomCards) take();
    else app.rewardScreen = (context) => confirmPage(context, run, card, target, key, take, show(back));
  };
  const targets = cardTargets(run.mech, card);
  const picker: Screen = (context) => pickerPage(context, run.mech, card, (slot) => ask(slot, slot, picker), show(cards));
  if (targets.length > 0 && run.mech.weapons.length > 1) app.rewardScreen = picker;
  else ask(targets[0] ?? null, index, cards);
}

function consoleScreen(app: App, offer: Offer): Screen {
  const screen: Screen = (context) =>
    consolePage(context, app.session.world.run, offer, {
      choose: (index) => chooseCard(app, offer, index, screen),
      reroll() {
        app.session.choose(choice('reroll'));
        app.guard();
      },
      fold: () => settle(app, null),
      pause: () => app.pause(),
    });
  return screen;
}

function victoryScreen(app: App): Screen {
  return (context) =>
    panel(context, {
      name: 'victory',
      title: t('outcome.won'),
      color: COLOR.gold,
      blocks: [victoryBlock(), ...summaryBlocks(app.session.world.run)],
      footer: [
        { name: 'endless', text: t('victory.endless'), onPress: () => settle(app, choice('endless')) },
        { name: 'retire', text: t('victory.retire'), onPress: () => settle(app, choice('retire')), tone: 'primary' },
      ],
      focus: 'retire',
      keys: { back: () => app.pause() },
    });
}

/** Opens whichever panel the cleared room has for the player now, if any. */
export function openRewardPanel(app: App): void {
  const { session } = app;
  const { offer, atVictory, run, phase } = session.world;
  app.rewardScreen = null;
  if (offer) app.rewardScreen = consoleScreen(app, offer);
  else if (session.bot) return;
  else if (atVictory) app.rewardScreen = victoryScreen(app);
  else if (run.kind === 'workshop' && phase === 'exits') {
    app.rewardScreen = (context) =>
      workshopPage(
        context,
        run.mech,
        (service, slot) => session.choose(choice(service, slot)),
        () => settle(app, null),
      );
  }
  if (app.rewardScreen) app.guard();
}

export const REWARD_EVENTS: EventHandlers<App> = {
  offer: (_, app) => openRewardPanel(app),
  cardTaken: (_, app) => openRewardPanel(app),
  consoleTouched: (_, app) => app.rewardScreen || openRewardPanel(app),
  purchased: (_, app) => app.pages.invalidate(),
  roomEntered: (_, app) => settle(app, null),
  runEnded: (_, app) => settle(app, null),
};
