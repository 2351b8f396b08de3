import type { View } from '../../sim/view';
import type { EnemyPainter } from '../views/enemies';
import type { FixtureView } from '../views/fixtureView';
import type { MechPainter } from '../views/mechView';
import type { Effects } from './effects';

/** What a tick's effects are made from and added to. */
export interface Scenery {
  view: View;
  readonly effects: Effects;
  readonly enemies: Pick<EnemyPainter, 'breakUp' | 'sendOff' | 'shedPart' | 'topOf'>;
  readonly mechs: Pick<MechPainter, 'breakUp'>;
  readonly fixtures: Pick<FixtureView, 'breakUp'>;
}
