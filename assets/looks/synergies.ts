import atomCore from '~icons/game-icons/atom-core';
import carrier from '~icons/game-icons/carrier';
import defensiveWall from '~icons/game-icons/defensive-wall';
import eruption from '~icons/game-icons/eruption';
import fallingRocks from '~icons/game-icons/falling-rocks';
import flamethrower from '~icons/game-icons/flamethrower';
import galaxy from '~icons/game-icons/galaxy';
import goldStack from '~icons/game-icons/gold-stack';
import hydraShot from '~icons/game-icons/hydra-shot';
import iceBomb from '~icons/game-icons/ice-bomb';
import incomingRocket from '~icons/game-icons/incoming-rocket';
import lightningDissipation from '~icons/game-icons/lightning-dissipation';
import minefield from '~icons/game-icons/minefield';
import mirrorMirror from '~icons/game-icons/mirror-mirror';
import pinballFlipper from '~icons/game-icons/pinball-flipper';
import plasmaBolt from '~icons/game-icons/plasma-bolt';
import reaperScythe from '~icons/game-icons/reaper-scythe';
import reticule from '~icons/game-icons/reticule';
import returnArrow from '~icons/game-icons/return-arrow';
import shieldBounces from '~icons/game-icons/shield-bounces';
import shieldEchoes from '~icons/game-icons/shield-echoes';
import steamBlast from '~icons/game-icons/steam-blast';
import supersonicBullet from '~icons/game-icons/supersonic-bullet';
import tornado from '~icons/game-icons/tornado';
import tripwire from '~icons/game-icons/tripwire';
import wolfHowl from '~icons/game-icons/wolf-howl';
import wreckingBall from '~icons/game-icons/wrecking-ball';
import type { SynergyId } from '../../src/sim/catalog';

export const SYNERGY_ICONS: Record<SynergyId, string> = {
  steamBurst: steamBlast,
  plasma: plasmaBolt,
  firestorm: tornado,
  eruption,
  blueFlame: flamethrower,
  shatter: iceBomb,
  tripwire,
  criticalMass: atomCore,
  blackout: lightningDissipation,
  pinball: pinballFlipper,
  trickShot: reticule,
  hydra: hydraShot,
  yoYo: returnArrow,
  carpetBomb: incomingRocket,
  suppression: supersonicBullet,
  supernova: galaxy,
  wreckingBall,
  returnToSender: mirrorMirror,
  minefield,
  wolfPack: wolfHowl,
  phalanx: shieldBounces,
  carrierGroup: carrier,
  landslide: fallingRocks,
  guillotine: reaperScythe,
  fortress: defensiveWall,
  retribution: shieldEchoes,
  goldRush: goldStack,
};
