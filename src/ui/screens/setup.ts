import { CATALOG, type Feats, FRAME_UNLOCKS, type FrameId, highestThreat, isFrameUnlocked, MAX_THREAT } from '../../sim/catalog';
import { at, keysOf } from '../../sim/core/math/lists';
import { MAX_SEED_CHARACTERS, normalizeSeed } from '../../sim/core/seed';
import { nameOf, t } from '../i18n';
import { pictureOf } from '../icons';
import type { Screen } from '../page';
import { panel } from '../panel';
import { COLOR } from '../theme';
import { type Block, fieldBlock, pictured, stack, stepper, textBlock } from '../toolkit/blocks';
import { backButton } from './dialog';
import { detail } from './runBlocks';

/** The terms of the next run. An empty seed means a random one. */
export interface Terms {
  frame: FrameId;
  threat: number;
  seed: string;
}

const THREAT_RULES = ['threat.0', 'threat.1', 'threat.2', 'threat.3', 'threat.4', 'threat.5'] as const;
const FRAME_IDS = keysOf(CATALOG.frames);

/** Chooses a frame, a threat level and a seed. Locked choices are shown with what earns them. */
export function setupScreen(
  profile: Feats,
  actions: { start(terms: Terms): void; share(terms: Terms): void; back(): void },
): Screen {
  const terms: Terms = { frame: 'standard', threat: 0, seed: '' };
  return (context) => {
    const seed = normalizeSeed(terms.seed);
    const { hull, armor, fuel, handling } = CATALOG.frames[terms.frame];
    const problems = [
      !isFrameUnlocked(profile, terms.frame) && t('setup.frameLocked', { n: FRAME_UNLOCKS[terms.frame] }),
      terms.threat > highestThreat(profile) && t('setup.threatLocked', { n: terms.threat - 1 }),
      terms.seed.trim() !== '' && !seed && t('setup.seedTooLong', { n: MAX_SEED_CHARACTERS }),
    ];
    const withProblem = (name: string, index: number, blocks: Block[]): Block => {
      const problem = problems[index];
      return stack(
        `${name}-group`,
        problem ? [...blocks, textBlock(`${name}-problem`, problem, { size: 12, color: COLOR.gold })] : blocks,
      );
    };
    const stepFrame = (by: number): void => {
      terms.frame = at(FRAME_IDS, (FRAME_IDS.indexOf(terms.frame) + by + FRAME_IDS.length) % FRAME_IDS.length);
    };
    const stepThreat = (by: number): void => {
      terms.threat = Math.max(0, Math.min(MAX_THREAT, terms.threat + by));
    };
    return panel(context, {
      name: 'setup',
      title: t('title.custom'),
      steady: context.layout.form === 'compact',
      blocks: [
        withProblem('seed', 2, [fieldBlock('seed-field')]),
        withProblem('frame', 0, [
          stepper('frame', t('setup.frame'), nameOf(terms.frame), stepFrame),
          pictured(
            'frame-picture',
            pictureOf(terms.frame),
            context.area.height < 360 ? 40 : 92,
            detail(
              'frame-text',
              `${t(`${terms.frame}.text`)} ${t('setup.frameFigures', { hull, armor, fuel, speed: handling.speed })}`,
            ),
          ),
        ]),
        withProblem('threat', 1, [
          stepper('threat', t('setup.threat'), String(terms.threat), stepThreat),
          detail('threat-text', t(at(THREAT_RULES, terms.threat))),
        ]),
      ],
      footer: [
        backButton(actions.back),
        { name: 'copy-link', text: t('menu.copyLink'), onPress: seed ? () => actions.share({ ...terms, seed }) : undefined },
        {
          name: 'launch',
          text: t('setup.launch'),
          tone: 'primary',
          onPress: problems.some(Boolean) ? undefined : () => actions.start({ ...terms, seed: seed ?? '' }),
        },
      ],
      field: {
        name: 'seed-field',
        label: t('setup.seedHint'),
        value: terms.seed,
        onInput(value) {
          terms.seed = value;
        },
      },
      focus: 'launch',
      keys: { back: actions.back },
    });
  };
}
