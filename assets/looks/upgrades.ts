import afterburn from '~icons/game-icons/afterburn';
import anchor from '~icons/game-icons/anchor';
import arrowScope from '~icons/game-icons/arrow-scope';
import battery0 from '~icons/game-icons/battery-0';
import brokenWall from '~icons/game-icons/broken-wall';
import cogsplosion from '~icons/game-icons/cogsplosion';
import energyShield from '~icons/game-icons/energy-shield';
import explosionRays from '~icons/game-icons/explosion-rays';
import fireBomb from '~icons/game-icons/fire-bomb';
import fireRing from '~icons/game-icons/fire-ring';
import frostfire from '~icons/game-icons/frostfire';
import guillotine from '~icons/game-icons/guillotine';
import heartBattery from '~icons/game-icons/heart-battery';
import heavyBullets from '~icons/game-icons/heavy-bullets';
import jerrycan from '~icons/game-icons/jerrycan';
import landMine from '~icons/game-icons/land-mine';
import layeredArmor from '~icons/game-icons/layered-armor';
import lightningArc from '~icons/game-icons/lightning-arc';
import linkedRings from '~icons/game-icons/linked-rings';
import machineGunMagazine from '~icons/game-icons/machine-gun-magazine';
import microchip from '~icons/game-icons/microchip';
import oilPump from '~icons/game-icons/oil-pump';
import piercedBody from '~icons/game-icons/pierced-body';
import ricochet from '~icons/game-icons/ricochet';
import robotLeg from '~icons/game-icons/robot-leg';
import sentryGun from '~icons/game-icons/sentry-gun';
import shatter from '~icons/game-icons/shatter';
import shieldImpact from '~icons/game-icons/shield-impact';
import shieldReflect from '~icons/game-icons/shield-reflect';
import siegeRam from '~icons/game-icons/siege-ram';
import snowflake2 from '~icons/game-icons/snowflake-2';
import speedometer from '~icons/game-icons/speedometer';
import splitArrows from '~icons/game-icons/split-arrows';
import switchWeapon from '~icons/game-icons/switch-weapon';
import syringe from '~icons/game-icons/syringe';
import targetShot from '~icons/game-icons/target-shot';
import turbine from '~icons/game-icons/turbine';
import weightCrush from '~icons/game-icons/weight-crush';
import type { UpgradeId } from '../../src/sim/catalog';

export const UPGRADE_LOOKS: Record<UpgradeId, { readonly icon: string }> = {
  hotLoads: { icon: heavyBullets },
  autoloader: { icon: machineGunMagazine },
  servos: { icon: robotLeg },
  longBarrel: { icon: arrowScope },
  turbine: { icon: turbine },
  leanBurn: { icon: jerrycan },
  wideBlast: { icon: explosionRays },
  heavyRounds: { icon: weightCrush },
  ablative: { icon: layeredArmor },
  ricochet: { icon: ricochet },
  piercing: { icon: piercedBody },
  ram: { icon: siegeRam },
  reactive: { icon: shieldImpact },
  siphon: { icon: oilPump },
  incendiary: { icon: fireBomb },
  cryo: { icon: snowflake2 },
  chainReaction: { icon: cogsplosion },
  shrapnel: { icon: shatter },
  dashMine: { icon: landMine },
  afterburner: { icon: afterburn },
  deflector: { icon: shieldReflect },
  brace: { icon: anchor },
  quickdraw: { icon: switchWeapon },
  momentum: { icon: speedometer },
  executioner: { icon: guillotine },
  staticCharge: { icon: lightningArc },
  wrecker: { icon: brokenWall },
  pointBlank: { icon: targetShot },
  tailGun: { icon: splitArrows },
  thermalShock: { icon: frostfire },
  twinLink: { icon: linkedRings },
  secondWind: { icon: heartBattery },
  aegis: { icon: energyShield },
  wingman: { icon: sentryGun },
  novaDash: { icon: fireRing },
  redline: { icon: battery0 },
  injection: { icon: syringe },
  nanoforge: { icon: microchip },
};
