import fc from 'fast-check';
import { onTestFinished, vi } from 'vitest';
import { Stick } from '../../src/input/stick';
import { loadoutFor } from '../../src/sim/catalog';
import { createRun } from '../../src/sim/newRun';
import { touchWidgets } from '../../src/ui/hud/touch';
import { between, bottomOf, layOut, rightOf } from '../../src/ui/layout';
import { GAP } from '../../src/ui/theme';
import { whole } from './property';

const { mech } = createRun({ seed: '' });
const MECH = { build: mech, loadout: loadoutFor(mech) };
export const touches = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
export const controlsAtRest = (layout, settings) =>
  touchWidgets(layout, settings, { moveStick: new Stick(), aimStick: new Stick() }, { player: MECH }, null, {});
/** The layout of a screen with no notch. */
export const plainLayout = (width, height) => layOut({ width, height, safe: { top: 0, left: 0, right: 0, bottom: 0 } });
export const anyScreen = fc
  .tuple(fc.oneof(whole(320, 430), whole(320, 1400)), whole(568, 1400), fc.boolean(), fc.boolean())
  .map(([short, long, upright, notched]) => ({
    width: upright ? short : long,
    height: upright ? long : short,
    safe: { top: 0, left: 0, right: 0, bottom: notched ? 21 : 0 },
  }));

/** Where a page stands in a run: clear of the mech's bars. */
export function besideBars(layout) {
  const { safe, bars, form } = layout;
  const [left, top] = form === 'compact' ? [rightOf(bars) + GAP, safe.y] : [safe.x, bottomOf(bars) + GAP];
  return { layout, area: between(left, top, rightOf(safe), bottomOf(safe)) };
}

/** Node has no fonts, so every letter is 0.6 em wide. */
export function useEvenLetters() {
  const ruler = { measureText: (text) => ({ width: text.length * 60 }) };
  vi.stubGlobal('document', { createElement: () => ({ getContext: () => ruler }) });
  onTestFinished(() => vi.unstubAllGlobals());
}
