import { CATALOG, type Feats, highestThreat, isUnlocked, licenceFor, MAX_THREAT, PAINTS, type RunTerms } from '../../sim/catalog';
import { at, keysOf, lookUp } from '../../sim/core/math/lists';
import { clamp } from '../../sim/core/math/scalar';
import { MAX_SEED_CHARACTERS, normalizeSeed } from '../../sim/core/seed';
import type { Settings } from '../../storage/settings';
import { describeEffect, describeFeat, describeThreat, withThreat } from '../describe';
import { joinSentences, nameOf, t, textFor } from '../i18n';
import type { Screen } from '../page';
import { panel } from '../panel';
import { showSeed } from '../shownSeed';
import { COLOR } from '../theme';
import { type Block, buttonRows, fieldBlock, stack, stepper, textBlock } from '../toolkit/blocks';
import { backButton } from './dialog';
import { detail } from './runBlocks';

export type Outfit = Settings['hangar'];

/** A link in the seed field. An installed game has no address bar to paste it into. */
export interface PastedLink {
  readonly seed?: string;
  readonly follow?: () => void;
  /** Says why it cannot be followed. */
  readonly fault?: () => string;
}

export interface HangarActions {
  /** The choices have changed, and none of them is locked. */
  readonly keep: (choices: Partial<Pick<Settings, 'hangar' | 'threat'>>) => void;
  /** An empty seed means a random one. */
  readonly start: (terms: RunTerms) => void;
  readonly share: (terms: RunTerms) => void;
  readonly linkIn: (text: string) => PastedLink | null;
  readonly range: () => void;
  readonly rematch: () => void;
  readonly licences: () => void;
  readonly back: () => void;
}

const CHOICES: Record<keyof Outfit, readonly string[]> = {
  frame: keysOf(CATALOG.frames),
  weapon: keysOf(CATALOG.weapons),
  system: keysOf(CATALOG.systems),
  paint: PAINTS,
};

export function kindOfChoice(id: string): keyof Outfit {
  return at(
    keysOf(CHOICES).filter((kind) => CHOICES[kind].includes(id)),
    0,
  );
}

/** The stored choices, with the first of its kind in the place of any that is unknown or locked. */
export function outfitOf({ hangar }: Settings, profile: Feats): Outfit {
  const allowed = (kind: keyof Outfit): string =>
    CHOICES[kind].includes(hangar[kind]) && isUnlocked(profile, hangar[kind]) ? hangar[kind] : at(CHOICES[kind], 0);
  return { frame: allowed('frame'), weapon: allowed('weapon'), system: allowed('system'), paint: allowed('paint') };
}

/** What a new run starts with, unless something else sets its terms. */
export function ownTerms(settings: Settings, profile: Feats): Omit<RunTerms, 'seed'> {
  const { frame, weapon, system } = outfitOf(settings, profile);
  return { frame, weapon, system, threat: Math.min(settings.threat ?? 0, highestThreat(profile)) };
}

function describe(kind: keyof Outfit, id: string): Block[] {
  if (kind === 'paint') return [];
  const words = detail(`${kind}-text`, kind === 'system' ? describeEffect(id) : textFor(`${id}.text`, ''));
  if (kind !== 'frame') return [words];
  const { hull, armor, fuel, handling, leap, ram } = lookUp(CATALOG.frames, id);
  const figures = [
    t('setup.frameFigures', { hull, armor, fuel, speed: handling.speed, dashFuel: handling.dashFuel }),
    ...(leap ? [t('setup.leapFigures', leap)] : []),
    ...(ram ? [t('setup.ramFigures', ram)] : []),
  ];
  return [words, detail('frame-figures', figures.join(' · '))];
}

/** Room for a weapon's name. */
const WIDE_VALUE = 150;

const problem = (name: string, text: string): Block => textBlock(`${name}-problem`, text, { size: 12, color: COLOR.gold });

/** It names the seed, because the end of a link in a message can be a guess. */
function noteOn({ fault, seed }: PastedLink): string {
  return fault?.() ?? joinSentences([t('setup.link'), ...(seed ? [t('setup.linkSeed', { seed: showSeed(seed) })] : [])]);
}

/** The mech up close, and the terms of the next run. Locked choices come last, and are shown with what earns them. */
export function hangarScreen(settings: Settings, profile: Feats, actions: HangarActions): Screen {
  let kept = outfitOf(settings, profile);
  const outfit = { ...kept };
  const contract = { threat: ownTerms(settings, profile).threat, seed: '' };
  let link: PastedLink | null = null;
  const chooser = (kind: keyof Outfit): Block => {
    const id = outfit[kind];
    const choices = CHOICES[kind].toSorted((a, b) => Number(isUnlocked(profile, b)) - Number(isUnlocked(profile, a)));
    const licence = isUnlocked(profile, id) ? undefined : licenceFor(id);
    const step = (by: number): void => {
      outfit[kind] = at(choices, (choices.indexOf(id) + by + choices.length) % choices.length);
      if (!isUnlocked(profile, outfit[kind])) return;
      kept = { ...kept, [kind]: outfit[kind] };
      actions.keep({ hangar: kept });
    };
    const words = licence ? [problem(kind, t('hangar.locked', { feat: describeFeat(licence) }))] : describe(kind, id);
    return stack(`${kind}-group`, [stepper(kind, t(`hangar.${kind}`), nameOf(id), step, WIDE_VALUE), ...words]);
  };
  const stepThreat = (by: number): void => {
    contract.threat = clamp(contract.threat + by, 0, MAX_THREAT);
    if (contract.threat <= highestThreat(profile)) actions.keep({ threat: contract.threat });
  };
  return (context) => {
    const { threat } = contract;
    const { frame, weapon, system } = outfit;
    const seed = link ? null : normalizeSeed(contract.seed);
    const tooLong = !link && contract.seed.trim() !== '' && !seed;
    const tooHigh = threat > highestThreat(profile);
    const ready = !tooLong && !tooHigh && Object.values(outfit).every((id) => isUnlocked(profile, id));
    const terms = { frame, weapon, system, threat, seed: seed ?? '' };
    const start = ready ? (): void => actions.start(terms) : undefined;
    const page = panel(context, {
      name: 'hangar',
      title: withThreat(t('title.custom'), threat),
      aside: true,
      steady: true,
      blocks: [
        buttonRows(
          'hangar-doors',
          (['range', 'rematch', 'licences'] as const).map((name) => ({
            name,
            text: t(`hangar.${name}`),
            onPress: actions[name],
          })),
        ),
        ...keysOf(CHOICES).map(chooser),
        stack('threat-group', [
          stepper('threat', t('setup.threat'), String(threat), stepThreat, WIDE_VALUE),
          detail('threat-text', threat > 1 ? t('threat.also', { rule: describeThreat(threat) }) : describeThreat(threat)),
          ...(tooHigh ? [problem('threat', t('setup.threatLocked', { n: threat - 1 }))] : []),
        ]),
        stack('seed-group', [
          fieldBlock('seed-field'),
          ...(link ? [problem('seed', noteOn(link))] : []),
          ...(tooLong ? [problem('seed', t('setup.seedTooLong', { n: MAX_SEED_CHARACTERS }))] : []),
        ]),
      ],
      footer: [
        backButton(actions.back),
        { name: 'copy-link', text: t('menu.copyLink'), onPress: seed ? () => actions.share(terms) : undefined },
        { name: 'launch', text: t('setup.launch'), tone: 'primary', onPress: link ? link.follow : start },
      ],
      field: {
        name: 'seed-field',
        label: t('setup.seedHint'),
        value: contract.seed,
        onInput(value) {
          contract.seed = value;
          link = actions.linkIn(value);
        },
      },
      focus: 'launch',
      keys: { back: actions.back },
    });
    return { ...page, closeUp: { ...outfit } };
  };
}
