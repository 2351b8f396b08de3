import { at, keysOf } from '../../sim/core/math/lists';
import { DEFAULT_SETTINGS, type KeyBindings, type Settings } from '../../storage/settings';
import { t } from '../i18n';
import { keyName } from '../keyNames';
import type { Screen } from '../page';
import { panel } from '../panel';
import { GAP } from '../theme';
import { type Block, type Button, buttonBlock, buttonRows, stack, stepper, textBlock } from '../toolkit/blocks';
import { backButton } from './dialog';

export interface SettingsActions {
  readonly settings: () => Settings;
  readonly change: (patch: Partial<Settings>) => void;
  readonly rebind: (action: keyof KeyBindings) => void;
  readonly toggleFullscreen: (() => void) | undefined;
  readonly exportData: () => void;
  /** Absent during a run, which an import could replace. */
  readonly importData: (() => void) | undefined;
  readonly back: () => void;
}

type Stepped = Exclude<keyof Settings, 'keys' | 'hangar' | 'threat'>;
type Value = NonNullable<Settings[Stepped]>;

const TENTHS = Array.from({ length: 11 }, (_, i) => i * 10);
const TRISTATE = ['auto', 'on', 'off'] as const;
const SWITCH = [false, true];
const CHOICES: { [K in Stepped]: readonly NonNullable<Settings[K]>[] } = {
  language: ['auto', 'en', 'zh-TW'],
  textSize: [100, 115, 130],
  quality: ['auto', 'high', 'medium', 'low'],
  shake: [0, 25, 50, 75, 100],
  reducedMotion: TRISTATE,
  reducedFlashes: TRISTATE,
  enemyColor: ['red', 'yellow', 'blue'],
  effectsVolume: TENTHS,
  musicVolume: TENTHS,
  confirmRoomCards: SWITCH,
  autoFire: SWITCH,
  stickSize: [80, 100, 120, 140],
  leftHanded: SWITCH,
  vibration: SWITCH,
  gameSpeed: [50, 60, 70, 80, 90, 100],
  damageTaken: [25, 50, 75, 100],
};

function option(name: Stepped, { settings, change }: SettingsActions): Block {
  const choices: readonly Value[] = CHOICES[name];
  const value = settings()[name] ?? at(choices, 0);
  const shown = typeof value === 'number' ? `${value}%` : t(`value.${value === true ? 'on' : value === false ? 'off' : value}`);
  return stepper(name, t(`setting.${name}`), shown, (direction) => {
    const next = choices.indexOf(value) + direction;
    // Amounts stop at their ends, so that one press cannot go from silent to loudest.
    const index =
      typeof value === 'number' ? Math.max(0, Math.min(choices.length - 1, next)) : (next + choices.length) % choices.length;
    change({ [name]: at(choices, index) });
  });
}

const options = (actions: SettingsActions, ...names: Stepped[]): Block[] => names.map((name) => option(name, actions));

const TABS = {
  game: (actions: SettingsActions): Block[] => [
    ...options(actions, 'language', 'effectsVolume', 'musicVolume', 'confirmRoomCards', 'gameSpeed', 'damageTaken'),
    textBlock('assist-note', t('setting.assistNote'), { size: 12 }),
    buttonRows('data', [
      { name: 'export-data', text: t('setting.export'), onPress: actions.exportData },
      { name: 'import-data', text: t('setting.import'), onPress: actions.importData },
    ]),
    textBlock('storage-note', t('setting.storageNote'), { size: 12 }),
  ],
  display: (actions: SettingsActions): Block[] => [
    ...options(actions, 'quality', 'textSize', 'shake', 'reducedMotion', 'reducedFlashes', 'enemyColor'),
    buttonBlock({ name: 'fullscreen', text: t('setting.fullscreen'), onPress: actions.toggleFullscreen }),
  ],
  controls(actions: SettingsActions): Block[] {
    const { keys } = actions.settings();
    const binding = (action: keyof KeyBindings): Button => ({
      name: `key-${action}`,
      text: `${t(`key.${action}`)}: ${keyName(keys[action])}`,
      onPress: () => actions.rebind(action),
    });
    const row = (...names: (keyof KeyBindings)[]): Block => buttonRows(`keys-${names.join('-')}`, names.map(binding));
    return [
      ...options(actions, 'autoFire', 'stickSize', 'leftHanded', 'vibration'),
      stack('keys-move', [row('up', 'down'), row('left', 'right')], GAP),
      stack('keys-aim', [row('aimUp', 'aimDown'), row('aimLeft', 'aimRight')], GAP),
      row('dash', 'pause'),
      row('previous', 'next'),
      row('again', 'fold'),
      buttonRows('keys-system', [
        binding('system'),
        { name: 'reset-keys', text: t('key.reset'), onPress: () => actions.change({ keys: DEFAULT_SETTINGS.keys }) },
      ]),
    ];
  },
};

export function settingsScreen(actions: SettingsActions): Screen {
  let tab: keyof typeof TABS = 'game';
  return (context) =>
    panel(context, {
      name: 'settings',
      title: t('title.settings'),
      steady: true,
      minColumnWidth: 290,
      tabs: keysOf(TABS).map((name) => ({
        name: `tab-${name}`,
        text: t(`setting.${name}`),
        tone: name === tab ? 'selected' : undefined,
        onPress() {
          tab = name;
          context.turnTo(0);
        },
      })),
      blocks: TABS[tab](actions),
      footer: [backButton(actions.back)],
      focus: 'tab-game',
      keys: { back: actions.back },
    });
}
