import { type Command, choice, idleCommand, setAim, setMove } from '../sim/core/command';
import type { Random } from '../sim/core/math/random';
import { seconds } from '../sim/core/math/scalar';
import { distance, type Vec } from '../sim/core/math/vector';
import { type ExitView, FlowField, type View } from '../sim/view';
import { chooseBargain, chooseCard, chooseExit, choosePurchase, type Taste } from './judgement';
import { pathsFor } from './paths';

const LOOK_TICKS = seconds(1);
/** A tank that takes a corner at full speed can overshoot a gap from either side for ever, so a bot creeps until it faces its way. */
const CORNER = { cosine: 0.7, throttle: 0.3 } as const;

/** What a bot does in one cleared room: reads the offer, takes a card, shops, and walks out. */
export function afterFight(view: View, taste: Taste, random: Random, lastSector: number): (command: Command) => void {
  const flow = new FlowField(pathsFor(view));
  const along: Vec = { x: 0, z: 1 };
  let exit: ExitView | null = null;
  let looked = 0;
  return (command) => {
    const { run, player, offer } = view;
    Object.assign(command, idleCommand());
    if (offer) {
      if (++looked > LOOK_TICKS) Object.assign(command, chooseCard(run.mech, offer, taste, random));
      return;
    }
    const purchase = exit ? null : run.kind === 'workshop' ? choosePurchase(run.mech) : chooseBargain(run.mech, view.stock);
    if (run.kind === 'boss' && run.sector === lastSector) Object.assign(command, choice('retire'));
    else if (view.atVictory) Object.assign(command, choice('endless'));
    else if (purchase) Object.assign(command, purchase);
    else {
      exit ??= chooseExit(run.mech, view.exits, taste, random);
      const threshold = { x: exit.x, z: exit.z - 0.1 };
      flow.direction(along, player, threshold);
      const throttle = player.heading.x * along.x + player.heading.z * along.z < CORNER.cosine ? CORNER.throttle : 1;
      setMove(command, along.x * throttle, along.z * throttle);
      if (distance(player, threshold) > 1) setAim(command, along.x * 8, along.z * 8);
    }
  };
}
