import type { Action, Choice } from '../core/command';
import { copyOf } from '../core/math/data';
import { clamp } from '../core/math/scalar';
import type { Mech } from '../core/mech';
import type { Award } from '../core/offer';
import { type Assists, MIN_ASSIST_PERCENT } from '../core/run';
import { CONTRACT_SECTORS } from '../core/sector';
import type { World } from '../core/world';
import { refit } from './mechs/assembly';
import { useSystem } from './mechs/coreSystem';
import { selectWeapon } from './mechs/firing';
import { applyCard, cardTargets } from './rewards/cards';
import { buyUpgrade, canBuyUpgrade, drawStock } from './rewards/market';
import { canReroll, openOffer, rerollCost } from './rewards/offers';
import { buy, canBuy, type Service } from './rewards/workshop';
import { callExtraWave } from './rooms/extraWave';

function receive(world: World, award: Award | null): void {
  const { mech, tick } = world.run;
  refit(world, world.player);
  if (award) world.events.push({ tick, type: 'weaponAwarded', ...award, weapons: copyOf(mech.weapons) });
}

function takeCard(world: World, { value, target }: Choice): void {
  const { run, offer } = world;
  const card = offer?.cards[value];
  if (!offer || !card) return;
  const targets = cardTargets(run.mech, card);
  if (targets.length > 0 && !targets.includes(target)) return;
  const award = applyCard(world.content, run.mech, card, target);
  world.offer = null;
  world.phase = 'exits';
  world.events.push({ tick: run.tick, type: 'cardTaken', id: card.id, kind: card.kind });
  receive(world, award);
  if (run.kind === 'market') world.stock = drawStock(world.content, run);
  if (offer.kind !== 'boss') return;
  run.pity = card.kind === 'newRare' && award?.outcome === 'added' ? 0 : run.pity + 1;
  if (run.sector === CONTRACT_SECTORS) {
    run.contractWon = true;
    world.atVictory = true;
    world.events.push({ tick: run.tick, type: 'contractWon' });
  }
}

function useWorkshop(world: World, service: Service, slot: number): void {
  const { run } = world;
  if (run.kind !== 'workshop' || world.phase === 'combat' || !canBuy(world.content, run.mech, service, slot)) return;
  world.events.push({ tick: run.tick, type: 'purchased', item: service });
  receive(world, buy(world.content, run.mech, service, slot));
}

function useMarket(world: World, { value, target }: Choice): void {
  const { run, content, stock } = world;
  const id = stock[value];
  const currency = target === 1 ? 'hull' : 'parts';
  if (id === undefined || !canBuyUpgrade(content, run.mech, id, currency)) return;
  world.stock = stock.toSpliced(value, 1);
  buyUpgrade(content, run.mech, id, currency);
  world.events.push({ tick: run.tick, type: 'purchased', item: 'upgrade', id });
  receive(world, null);
}

function setAssist({ run }: World, name: keyof Assists, percent: number): void {
  run.assists[name] = clamp(percent, MIN_ASSIST_PERCENT, 100);
  run.tally.assists[name] = Math.min(run.tally.assists[name], run.assists[name]);
}

const CHOICES: Record<Action, ((world: World, choice: Choice) => void) | null> = {
  none: null,
  weapon: null,
  system: null,
  card: takeCard,
  reroll(world) {
    if (!world.offer || !canReroll(world.run, world.offer, world.player.loadout.stats)) return;
    world.run.mech.parts -= rerollCost(world.offer, world.player.loadout.stats);
    world.events.push({ tick: world.run.tick, type: 'purchased', item: 'reroll' });
    openOffer(world, world.offer.rerolls + 1);
  },
  repair: (world) => useWorkshop(world, 'repair', 0),
  forge: (world, { value }) => useWorkshop(world, 'forge', value),
  buy: useMarket,
  extraWave: callExtraWave,
  endless(world) {
    world.atVictory = false;
  },
  retire(world) {
    world.outcome = world.run.contractWon ? 'won' : 'stopped';
  },
  assistDamage: (world, { value }) => setAssist(world, 'damage', value),
  assistSpeed: (world, { value }) => setAssist(world, 'speed', value),
};

/** Carries out the choice in a mech's Command. Only the pilot chooses for the run, and a choice that is not open does nothing. */
export function applyChoice(world: World, mech: Mech): void {
  const { command } = mech;
  if (command.action === 'weapon') selectWeapon(world, mech, command.value);
  else if (command.action === 'system') useSystem(world, mech);
  else if (mech === world.player) CHOICES[command.action]?.(world, command);
}
