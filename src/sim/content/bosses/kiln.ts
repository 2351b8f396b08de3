import { CORE } from '../../core/enemy';
import { seconds } from '../../core/math/scalar';
import type { Attack } from '../../core/world';
import { defineBoss } from '../../systems/enemies/define';
import { fire } from '../../systems/enemies/patterns';
import { patrol } from '../../systems/enemies/steering';
import { ambush } from './ambush';
import { flanks } from './moves';
import { alongPath, bombard, collapse, creepingRows, ringAround } from './shells';
import { barrage, fanOf, OVERLOAD, pursuit, QUICK, splitting } from './shots';

const craters = (...spans: number[]): Attack =>
  bombard(
    'craters',
    { damage: 10, windup: 0.5, cooldown: 3 },
    { radius: 2.1, flight: 1.05, leaves: 'molten' },
    alongPath(...spans),
  );
const canister = pursuit(
  'canister',
  'LOCK-ON',
  { damage: 5.5, windup: 0.6, cooldown: 4.2, from: CORE },
  fire(QUICK, { lead: 0.8, count: 5, stepDegrees: 12 }),
);
const barricade = bombard(
  'barricade',
  { damage: 12, windup: 0.6, cooldown: 8, from: 'rightMortar' },
  { radius: 1.5, flight: 1.1, leaves: 'rubble' },
  ringAround(7, 4.4),
);
const creep = bombard(
  'creep',
  { damage: 12, windup: 0.9, cooldown: 11, from: 'leftMortar', duration: seconds(3) },
  { radius: 2.1, flight: 1.1 },
  creepingRows(4.4),
);
const bigGun = bombard(
  'bigGun',
  { damage: 25, windup: 2.2, cooldown: 10, mobile: false, ...OVERLOAD },
  { radius: 5.5, flight: 1.5, leaves: 'molten' },
  alongPath(),
);
const airburst = barrage(
  'airburst',
  'SALVO',
  { damage: 12, windup: 0.7, cooldown: 6, from: CORE },
  fanOf(splitting(8, 14), 3, 90),
);

/** KILN-9: siege artillery, whose shells leave molten craters and rubble. */
export const kiln = defineBoss({
  bossType: 'TURRET',
  sector: 2,
  hp: 45000,
  speed: 1.1,
  radius: 1.7,
  shotRadius: 2.1,
  mass: 900,
  turnRate: 2,
  steer: patrol,
  parts: flanks(['leftMortar', 'rightMortar'], 4100, [2.3, -0.5]),
  onPhase: collapse,
  phases: [
    { untilHp: 0.7, attacks: [ambush, craters(1), canister, barricade, creep] },
    { untilHp: 0.35, together: 2, attacks: [ambush, craters(1), creep, canister, bigGun, barricade] },
    { untilHp: 0, together: 3, attacks: [ambush, craters(0.55, 1.1), airburst, creep, canister, bigGun, barricade] },
  ],
});
