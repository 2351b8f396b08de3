import { CATALOG, type EnemyEntry, type EnemyId, type UpgradeId, weaponStats } from '../../sim/catalog';
import { keysOf } from '../../sim/core/math/lists';
import { TICK_SECONDS } from '../../sim/core/math/scalar';
import {
  describeEffect,
  describeElite,
  describeKind,
  describePerk,
  describePrice,
  describeRole,
  describeStats,
  describeUpgrade,
  showNumber,
  weaponRarity,
} from '../describe';
import { withFinePrint } from '../finePrint';
import { attackName, callsignOf, joinSentences, nameOf, t } from '../i18n';
import { PATCH_ICONS, pictureOf } from '../icons';
import type { Screen } from '../page';
import { panel } from '../panel';
import { COLOR, SYNERGY_COLOR, SYSTEM_COLOR, upgradeColor, weaponColor } from '../theme';
import { entry, textBlock } from '../toolkit/blocks';
import type { Picture } from '../toolkit/widget';
import { unmetShelf } from './codexShelf';
import { backButton } from './dialog';
import { detail } from './runBlocks';

interface Article {
  readonly id: string;
  readonly icon: Picture;
  readonly color: string;
  readonly title?: string;
  readonly lines: readonly string[];
}

function describeEnemy(id: EnemyId): string {
  const { flies, recruit } = CATALOG.enemies[id];
  return joinSentences([t(`${id}.text`), ...(flies ? [t('codex.flies')] : []), ...(recruit ? [] : [t('codex.minion')])]);
}

function enemyFigures({ hp, speed, phases }: EnemyEntry): string {
  const attacks = phases.flatMap((phase) => phase.attacks);
  const harmful = attacks.filter((attack) => attack.damage > 0 && attacks.find(({ name }) => name === attack.name) === attack);
  const lines = harmful.map(({ name, damage, windup }) =>
    t('codex.attack', { attack: attackName(name), damage, warning: showNumber(windup * TICK_SECONDS) }),
  );
  return [t(speed > 0 ? 'codex.body' : 'codex.fixedBody', { hp, speed }), ...lines].join(' · ');
}

/** A boss has too many attacks to give each its figures, so they are listed by their answer. */
function bossFigures({ hp, phases }: EnemyEntry): string {
  const attacks = phases.flatMap((phase) => phase.attacks).filter(({ damage, answer }) => damage > 0 || answer !== 'walk');
  const lines = (['walk', 'dash', 'hide', 'stagger'] as const).flatMap((answer) => {
    const names = [...new Set(attacks.filter((attack) => attack.answer === answer).map(({ name }) => attackName(name)))];
    return names.length > 0 ? t(`answer.${answer}`, { names: names.join(t('list.comma')) }) : [];
  });
  return joinSentences([t('codex.health', { hp }), ...lines]);
}

function describeStacking(id: UpgradeId): string {
  const n = CATALOG.upgrades[id].maxStacks;
  return t(n > 1 ? 'codex.stacks' : 'codex.single', { kind: describeKind(id), n });
}

const CHAPTERS = {
  weapons: (): Article[] => [
    ...keysOf(CATALOG.weapons).map((id) => ({
      id,
      icon: pictureOf(id),
      color: weaponColor(id),
      title: `${nameOf(id)} · ${weaponRarity(id)}`,
      lines: [
        joinSentences([withFinePrint(id, t(`${id}.text`)), describeRole(id)]),
        describeStats(weaponStats(CATALOG.weapons[id], 1)),
        describePerk(id),
      ],
    })),
    ...keysOf(CATALOG.systems).map((id) => ({
      id,
      icon: pictureOf(id),
      color: SYSTEM_COLOR,
      lines: [withFinePrint(id, describeEffect(id)), t('codex.cost', { n: CATALOG.systems[id].cost })],
    })),
  ],
  upgrades: (): Article[] =>
    keysOf(CATALOG.upgrades).map((id) => ({
      id,
      icon: pictureOf(id),
      color: upgradeColor(id),
      lines: [withFinePrint(id, describeUpgrade(id)), ...describePrice(id), describeStacking(id)],
    })),
  synergies: (): Article[] =>
    keysOf(CATALOG.synergies).map((id) => ({
      id,
      icon: pictureOf(id),
      color: SYNERGY_COLOR,
      lines: [
        withFinePrint(id, describeEffect(id)),
        t('codex.needs', { names: CATALOG.synergies[id].needs.map(nameOf).join(' + ') }),
      ],
    })),
  enemies: (): Article[] => [
    ...keysOf(CATALOG.enemies)
      .filter((id) => id !== 'dummy')
      .map((id) => ({
        id,
        icon: pictureOf(id),
        color: '#ff9a8a',
        lines: [describeEnemy(id), enemyFigures(CATALOG.enemies[id])],
      })),
    ...keysOf(CATALOG.bosses).map((id) => ({
      id,
      icon: pictureOf(id),
      color: COLOR.danger,
      title: `${callsignOf(id)} · ${nameOf(CATALOG.bosses[id].bossType ?? id)}`,
      lines: [t(`${id}.text`), bossFigures(CATALOG.bosses[id])],
    })),
    ...keysOf(CATALOG.rivals).map((id) => ({
      id,
      icon: pictureOf(CATALOG.rivals[id].frame),
      color: COLOR.danger,
      lines: [t(`${id}.text`), t('codex.carries', { names: CATALOG.rivals[id].weapons.map(nameOf).join(t('list.comma')) })],
    })),
    ...keysOf(CATALOG.patches).map((id) => {
      const { toFriendly: own, toHostile: theirs, warnTicks } = CATALOG.patches[id];
      const figures = own > 0 ? [t('codex.hazard', { own, theirs, warning: showNumber(warnTicks * TICK_SECONDS) })] : [];
      return { id, icon: PATCH_ICONS[id], color: COLOR.gold, lines: [t(`${id}.text`), ...figures] };
    }),
    ...keysOf(CATALOG.elites).map((id) => ({ id, icon: pictureOf(id), color: COLOR.violet, lines: [describeElite(id)] })),
  ],
};

/** What the player has met, with the figures that the rules use. */
export function codexScreen(seen: readonly string[], back: () => void): Screen {
  let chapter: keyof typeof CHAPTERS = 'weapons';
  return (context) => {
    const articles = CHAPTERS[chapter]();
    const met = articles.filter(({ id }) => seen.includes(id));
    // A synergy is something to aim for, so it is listed before it has been formed.
    const listsAll = chapter === 'synergies';
    const listed = listsAll ? articles : met;
    const count = t(listsAll ? 'codex.formed' : 'codex.count', { n: met.length, of: articles.length });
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
        ...(listed.length > 0 ? [textBlock('codex-count', count, { size: 13, color: COLOR.muted })] : []),
        ...listed.map(({ id, icon, color, title = nameOf(id), lines }) =>
          entry({
            name: `codex-${id}`,
            icon,
            color: seen.includes(id) ? color : COLOR.muted,
            title,
            body: lines.map((line, i) => detail(`codex-${id}-${i + 1}`, line)),
          }),
        ),
        ...(listsAll ? [] : unmetShelf(articles.filter((article) => !met.includes(article)).map(({ icon }) => icon))),
      ],
      footer: [backButton(back)],
      focus: 'tab-weapons',
      keys: { back },
    });
  };
}
