import type { UpgradeId } from '../../sim/catalog';
import { type HeldView, heldBy, type Resource, type View } from '../../sim/view';
import { pictureOf } from '../icons';
import { rightOf } from '../layout';
import { COLOR } from '../theme';
import { icon, plate, type Rect, rect, type Widget } from '../toolkit/widget';

/** The upgrades that a pilot counts on and that are not always there, by the bar that shows each. Two fit beside its text. */
const BARS: Readonly<Partial<Record<string, Resource>>> = {
  secondWind: 'hull',
  digIn: 'armor',
  kineticShield: 'armor',
  afterimage: 'fuel',
} satisfies Partial<Record<UpgradeId, Resource>>;

const isReady = ({ readyTick, memory }: HeldView, { run }: View): boolean =>
  run.tick >= readyTick && memory.spentInSector !== run.sector;

/** One bit for each badge that is lit. */
export function litBadges(view: View): number {
  const held = heldBy(view);
  let bits = 0;
  for (let i = 0; i < held.length; i++) {
    const each = held[i] as HeldView;
    if (each.cause.source in BARS) bits = bits * 2 + Number(isReady(each, view));
  }
  return bits;
}

/** The badges at the right end of one resource's bar. Each is lit while its upgrade is ready. */
export function badgesOn(bar: Rect, resource: Resource, view: View): Widget[] {
  const size = bar.height - 2;
  return heldBy(view)
    .filter(({ cause }) => BARS[cause.source] === resource)
    .map((held, i) => {
      const { source } = held.cause;
      const area = rect(rightOf(bar) - 4 - (i + 1) * (size + 1), bar.y + 1, size, size);
      const [fill, ink] = isReady(held, view) ? [COLOR.text, COLOR.ink] : [COLOR.ink, COLOR.faint];
      return plate(`badge-${source}`, area, { fill, cut: 2 }, [
        icon(`badge-${source}-icon`, pictureOf(source), area, size - 2, ink),
      ]);
    });
}
