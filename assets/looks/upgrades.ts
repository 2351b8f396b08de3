import aerialSignal from '~icons/game-icons/aerial-signal';
import afterburn from '~icons/game-icons/afterburn';
import anchor from '~icons/game-icons/anchor';
import anvilImpact from '~icons/game-icons/anvil-impact';
import armorDowngrade from '~icons/game-icons/armor-downgrade';
import armorVest from '~icons/game-icons/armor-vest';
import arrowScope from '~icons/game-icons/arrow-scope';
import battery0 from '~icons/game-icons/battery-0';
import batteryPackAlt from '~icons/game-icons/battery-pack-alt';
import battleMech from '~icons/game-icons/battle-mech';
import blacksmith from '~icons/game-icons/blacksmith';
import boomerang from '~icons/game-icons/boomerang';
import bowlingStrike from '~icons/game-icons/bowling-strike';
import brightExplosion from '~icons/game-icons/bright-explosion';
import brokenWall from '~icons/game-icons/broken-wall';
import bubbleField from '~icons/game-icons/bubble-field';
import bulletImpacts from '~icons/game-icons/bullet-impacts';
import bunker from '~icons/game-icons/bunker';
import burningEmbers from '~icons/game-icons/burning-embers';
import burningRoundShot from '~icons/game-icons/burning-round-shot';
import cannonBall from '~icons/game-icons/cannon-ball';
import cannonShot from '~icons/game-icons/cannon-shot';
import carnivoreMouth from '~icons/game-icons/carnivore-mouth';
import carpetBombing from '~icons/game-icons/carpet-bombing';
import chestArmor from '~icons/game-icons/chest-armor';
import circularSawblade from '~icons/game-icons/circular-sawblade';
import clamp from '~icons/game-icons/clamp';
import cogsplosion from '~icons/game-icons/cogsplosion';
import contract from '~icons/game-icons/contract';
import crackedShield from '~icons/game-icons/cracked-shield';
import cyberEye from '~icons/game-icons/cyber-eye';
import deadEye from '~icons/game-icons/dead-eye';
import deathNote from '~icons/game-icons/death-note';
import deliveryDrone from '~icons/game-icons/delivery-drone';
import doubleFaceMask from '~icons/game-icons/double-face-mask';
import echoRipples from '~icons/game-icons/echo-ripples';
import electric from '~icons/game-icons/electric';
import electricWhip from '~icons/game-icons/electric-whip';
import energyShield from '~icons/game-icons/energy-shield';
import explosionRays from '~icons/game-icons/explosion-rays';
import fireBomb from '~icons/game-icons/fire-bomb';
import fireRing from '~icons/game-icons/fire-ring';
import firstAidKit from '~icons/game-icons/first-aid-kit';
import frostfire from '~icons/game-icons/frostfire';
import gasPump from '~icons/game-icons/gas-pump';
import gearHammer from '~icons/game-icons/gear-hammer';
import ghost from '~icons/game-icons/ghost';
import guillotine from '~icons/game-icons/guillotine';
import hammerDrop from '~icons/game-icons/hammer-drop';
import heartBattery from '~icons/game-icons/heart-battery';
import heartTower from '~icons/game-icons/heart-tower';
import heatHaze from '~icons/game-icons/heat-haze';
import heavyBullets from '~icons/game-icons/heavy-bullets';
import hiveMind from '~icons/game-icons/hive-mind';
import jerrycan from '~icons/game-icons/jerrycan';
import knockedOutStars from '~icons/game-icons/knocked-out-stars';
import landMine from '~icons/game-icons/land-mine';
import layeredArmor from '~icons/game-icons/layered-armor';
import lightningArc from '~icons/game-icons/lightning-arc';
import lightningBranches from '~icons/game-icons/lightning-branches';
import lightningShield from '~icons/game-icons/lightning-shield';
import lightningStorm from '~icons/game-icons/lightning-storm';
import linkedRings from '~icons/game-icons/linked-rings';
import lockedChest from '~icons/game-icons/locked-chest';
import machineGunMagazine from '~icons/game-icons/machine-gun-magazine';
import magnet from '~icons/game-icons/magnet';
import microchip from '~icons/game-icons/microchip';
import minigun from '~icons/game-icons/minigun';
import missileMech from '~icons/game-icons/missile-mech';
import missileSwarm from '~icons/game-icons/missile-swarm';
import molotov from '~icons/game-icons/molotov';
import mortar from '~icons/game-icons/mortar';
import nuclear from '~icons/game-icons/nuclear';
import oilPump from '~icons/game-icons/oil-pump';
import onTarget from '~icons/game-icons/on-target';
import overkill from '~icons/game-icons/overkill';
import piercedBody from '~icons/game-icons/pierced-body';
import powerGenerator from '~icons/game-icons/power-generator';
import powerLightning from '~icons/game-icons/power-lightning';
import profit from '~icons/game-icons/profit';
import punchBlast from '~icons/game-icons/punch-blast';
import quakeStomp from '~icons/game-icons/quake-stomp';
import ricochet from '~icons/game-icons/ricochet';
import robotLeg from '~icons/game-icons/robot-leg';
import rocketThruster from '~icons/game-icons/rocket-thruster';
import rollingEnergy from '~icons/game-icons/rolling-energy';
import rosaShield from '~icons/game-icons/rosa-shield';
import sentryGun from '~icons/game-icons/sentry-gun';
import shakingHands from '~icons/game-icons/shaking-hands';
import shatter from '~icons/game-icons/shatter';
import shatteredGlass from '~icons/game-icons/shattered-glass';
import shieldImpact from '~icons/game-icons/shield-impact';
import shieldReflect from '~icons/game-icons/shield-reflect';
import siegeRam from '~icons/game-icons/siege-ram';
import siegeTower from '~icons/game-icons/siege-tower';
import snowflake2 from '~icons/game-icons/snowflake-2';
import sonicBoom from '~icons/game-icons/sonic-boom';
import speedometer from '~icons/game-icons/speedometer';
import spikedArmor from '~icons/game-icons/spiked-armor';
import spikyExplosion from '~icons/game-icons/spiky-explosion';
import splitArrows from '~icons/game-icons/split-arrows';
import starProminences from '~icons/game-icons/star-prominences';
import strikingSplinter from '~icons/game-icons/striking-splinter';
import sunRadiations from '~icons/game-icons/sun-radiations';
import switchWeapon from '~icons/game-icons/switch-weapon';
import swordClash from '~icons/game-icons/sword-clash';
import syringe from '~icons/game-icons/syringe';
import targetShot from '~icons/game-icons/target-shot';
import teslaCoil from '~icons/game-icons/tesla-coil';
import thermometerHot from '~icons/game-icons/thermometer-hot';
import timeTrap from '~icons/game-icons/time-trap';
import trident from '~icons/game-icons/trident';
import trophiesShelf from '~icons/game-icons/trophies-shelf';
import turbine from '~icons/game-icons/turbine';
import twoShadows from '~icons/game-icons/two-shadows';
import unplugged from '~icons/game-icons/unplugged';
import vibratingShield from '~icons/game-icons/vibrating-shield';
import vortex from '~icons/game-icons/vortex';
import walkingTurret from '~icons/game-icons/walking-turret';
import waspSting from '~icons/game-icons/wasp-sting';
import weightCrush from '~icons/game-icons/weight-crush';
import wildfires from '~icons/game-icons/wildfires';
import wolfTrap from '~icons/game-icons/wolf-trap';
import type { UpgradeId } from '../../src/sim/catalog';

export type ShotMark = 'flame' | 'frost' | 'spark' | 'weight' | 'ring' | 'point' | 'wake' | 'twin' | 'ghost';

/** An upgrade's `mark` shows on the shots of the mech's weapons. */
export const UPGRADE_LOOKS: Record<UpgradeId, { readonly icon: string; readonly mark?: ShotMark }> = {
  incendiary: { icon: fireBomb, mark: 'flame' },
  thermite: { icon: burningRoundShot, mark: 'flame' },
  thermalShock: { icon: frostfire },
  chainReaction: { icon: cogsplosion },
  wideBlast: { icon: explosionRays },
  wildfire: { icon: wildfires },
  napalm: { icon: burningEmbers },
  backdraft: { icon: brightExplosion },
  runningHot: { icon: thermometerHot },
  firebomb: { icon: molotov },
  heatExchanger: { icon: heatHaze },
  afterburner: { icon: afterburn },
  sunCore: { icon: sunRadiations },
  meltdown: { icon: nuclear, mark: 'flame' },
  autoloader: { icon: machineGunMagazine },
  staticCharge: { icon: lightningArc, mark: 'spark' },
  cryo: { icon: snowflake2, mark: 'frost' },
  ionRounds: { icon: electric, mark: 'spark' },
  teslaCoil: { icon: teslaCoil },
  conduction: { icon: lightningBranches },
  shortCircuit: { icon: unplugged },
  thunderclap: { icon: lightningStorm },
  capacitor: { icon: batteryPackAlt, mark: 'spark' },
  arcScreen: { icon: lightningShield },
  dynamo: { icon: powerGenerator },
  ballLightning: { icon: rollingEnergy },
  tether: { icon: electricWhip },
  echoCore: { icon: echoRipples },
  overvolt: { icon: powerLightning, mark: 'spark' },
  heavyRounds: { icon: weightCrush, mark: 'weight' },
  wrecker: { icon: brokenWall },
  pointBlank: { icon: targetShot },
  brace: { icon: anchor },
  quickdraw: { icon: switchWeapon },
  executioner: { icon: guillotine },
  aftershock: { icon: quakeStomp },
  pressure: { icon: clamp },
  concussion: { icon: knockedOutStars },
  deathblow: { icon: hammerDrop },
  billiards: { icon: bowlingStrike },
  faultLines: { icon: crackedShield },
  counterpunch: { icon: punchBlast },
  overkill: { icon: overkill },
  broadside: { icon: cannonShot },
  siegeMode: { icon: siegeTower, mark: 'weight' },
  gunDrone: { icon: deliveryDrone },
  sawDrone: { icon: circularSawblade },
  shieldDrone: { icon: rosaShield },
  mortarDrone: { icon: mortar },
  spotterDrone: { icon: cyberEye },
  mimicDrone: { icon: twoShadows },
  droneLink: { icon: aerialSignal },
  scrapWasps: { icon: waspSting },
  fieldRefit: { icon: walkingTurret },
  vengeance: { icon: missileSwarm },
  shoulderMount: { icon: missileMech },
  wingman: { icon: sentryGun },
  twinLink: { icon: linkedRings },
  hiveMind: { icon: hiveMind },
  servos: { icon: robotLeg },
  turbine: { icon: turbine },
  leanBurn: { icon: jerrycan },
  siphon: { icon: oilPump },
  ram: { icon: siegeRam },
  dashMine: { icon: landMine },
  deflector: { icon: shieldReflect },
  momentum: { icon: speedometer },
  slipstream: { icon: rocketThruster },
  timeSlip: { icon: timeTrap },
  afterimage: { icon: doubleFaceMask },
  undertow: { icon: vortex },
  strafingRun: { icon: carpetBombing },
  riposte: { icon: swordClash },
  novaDash: { icon: fireRing },
  injection: { icon: syringe },
  nitroFeed: { icon: gasPump },
  hotLoads: { icon: heavyBullets },
  longBarrel: { icon: arrowScope },
  ricochet: { icon: ricochet, mark: 'ring' },
  piercing: { icon: piercedBody, mark: 'point' },
  splitBarrel: { icon: strikingSplinter },
  seekerRounds: { icon: onTarget, mark: 'wake' },
  forkRounds: { icon: trident, mark: 'twin' },
  boomerang: { icon: boomerang, mark: 'ring' },
  bigBore: { icon: cannonBall },
  phaseRounds: { icon: ghost, mark: 'ghost' },
  farShot: { icon: deadEye, mark: 'wake' },
  impactFuse: { icon: spikyExplosion, mark: 'weight' },
  echo: { icon: sonicBoom },
  tailGun: { icon: splitArrows },
  starburst: { icon: starProminences },
  interceptors: { icon: bulletImpacts, mark: 'point' },
  bulletStorm: { icon: minigun },
  ablative: { icon: layeredArmor },
  reactive: { icon: shieldImpact },
  thornPlating: { icon: spikedArmor },
  glacis: { icon: chestArmor },
  crumpleZone: { icon: armorDowngrade },
  mercyField: { icon: bubbleField },
  kineticShield: { icon: vibratingShield },
  deadWeight: { icon: anvilImpact },
  painEngine: { icon: heartTower },
  digIn: { icon: bunker },
  secondWind: { icon: heartBattery },
  aegis: { icon: energyShield },
  redline: { icon: battery0 },
  glassCannon: { icon: shatteredGlass },
  juggernaut: { icon: battleMech },
  shrapnel: { icon: shatter },
  scrapMagnet: { icon: magnet },
  chopShop: { icon: gearHammer },
  warChest: { icon: lockedChest },
  interest: { icon: profit },
  haggler: { icon: shakingHands },
  triage: { icon: firstAidKit },
  boobyTrap: { icon: wolfTrap },
  trophyRack: { icon: trophiesShelf },
  cleanSheet: { icon: armorVest },
  gunsmith: { icon: blacksmith },
  insurance: { icon: contract },
  nanoforge: { icon: microchip },
  blackContract: { icon: deathNote },
  cannibal: { icon: carnivoreMouth },
};
