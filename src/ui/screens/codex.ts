import { BOSSES } from '../../sim/bosses/catalog';
import { ENEMIES } from '../../sim/enemies/catalog';
import type { EnemyDefinition } from '../../sim/enemies/definition';
import { ELITE_TRAITS } from '../../sim/enemies/elites';
import { keysOf } from '../../sim/math/lists';
import { TICK_SECONDS } from '../../sim/math/scalar';
import { UPGRADES } from '../../sim/rewards/upgrades';
import { WEAPONS } from '../../sim/weapons/catalog';
import { weaponStats } from '../../sim/weapons/stats';
import { describePerk, describeStats, describeUpgrade, showNumber } from '../describe';
import { nameOf, t } from '../i18n';
import { ENEMY_ICONS, GEAR_ICONS, ICONS, ROOM_ICONS } from '../icons';
import type { Screen } from '../page';
import { panel } from '../panel';
import { COLOR, RARITY_COLOR } from '../theme';
import { entry, textBlock } from '../toolkit/blocks';
import { backButton } from './dialog';
import { detail } from './runBlocks';

interface Article {
  readonly id: string;
  readonly icon: string;
  readonly color: string;
  readonly lines: readonly string[];
}

function enemyFigures({ hp, speed, attacks }: EnemyDefinition): string {
  const harmful = attacks.filter(({ damage }) => damage > 0);
  const lines = harmful.map(({ name, damage, windup }) =>
    t('codex.attack', { attack: t(`attack.${name}`), damage, warning: showNumber(windup * TICK_SECONDS) }),
  );
  return [t('codex.body', { hp, speed }), ...lines].join(' · ');
}

const CHAPTERS = {
  weapons: (): Article[] =>
    keysOf(WEAPONS).map((id) => ({
      id,
      icon: GEAR_ICONS[id],
      color: RARITY_COLOR[WEAPONS[id].rarity],
      lines: [t(`${id}.text`), describeStats(weaponStats({ id, level: 1 })), describePerk(id)],
    })),
  upgrades: (): Article[] =>
    keysOf(UPGRADES).map((id) => ({
      id,
      icon: GEAR_ICONS[id],
      color: UPGRADES[id].tier === 'talent' ? COLOR.violet : COLOR.accent,
      lines: [describeUpgrade(id), t('codex.stacks', { n: UPGRADES[id].maxStacks })],
    })),
  enemies: (): Article[] => [
    ...keysOf(ENEMIES).map((id) => ({
      id,
      icon: ENEMY_ICONS[id] ?? ICONS.enemy,
      color: '#ff9a8a',
      lines: [t(`${id}.text`), enemyFigures(ENEMIES[id])],
    })),
    ...keysOf(BOSSES).map((id) => ({
      id,
      icon: ROOM_ICONS.boss,
      color: COLOR.danger,
      lines: [t(`${id}.text`), enemyFigures(BOSSES[id])],
    })),
    ...keysOf(ELITE_TRAITS).map((id) => {
      const { hp, speed, haste, damageTaken } = ELITE_TRAITS[id];
      return { id, icon: ROOM_ICONS.elite, color: COLOR.violet, lines: [t(`${id}.text`, { hp, speed, haste, damageTaken })] };
    }),
  ],
};

/** What the player has met, with the figures that the rules use. */
export function codexScreen(seen: readonly string[], back: () => void): Screen {
  let chapter: keyof typeof CHAPTERS = 'weapons';
  return (context) => {
    const articles = CHAPTERS[chapter]();
    const met = articles.filter(({ id }) => seen.includes(id));
    return panel(context, {
      name: 'codex',
      title: t('title.codex'),
      steady: true,
      tabs: keysOf(CHAPTERS).map((name) => ({
        name: `tab-${name}`,
        text: t(`codex.${name}`),
        tone: name === chapter ? 'selected' : undefined,
        onPress() {
          chapter = name;
          context.turnTo(0);
        },
      })),
      blocks: [
        textBlock('codex-count', t('codex.count', { n: met.length, of: articles.length }), { size: 13, color: COLOR.muted }),
        ...met.map(({ id, icon, color, lines }) =>
          entry({
            name: `codex-${id}`,
            icon,
            color,
            title: nameOf(id),
            body: lines.map((line, i) => detail(`codex-${id}-${i + 1}`, line)),
          }),
        ),
      ],
      footer: [backButton(back)],
      focus: 'tab-weapons',
      keys: { back },
    });
  };
}
