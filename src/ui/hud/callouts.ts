import type { Point } from '../../input/intent';
import { dailyOf, isWeaponId } from '../../sim/catalog';
import { dispatch, type EventHandlers, type EventOf, type GameEvent } from '../../sim/core/events';
import { retain } from '../../sim/core/math/lists';
import { seconds } from '../../sim/core/math/scalar';
import type { Vec } from '../../sim/core/math/vector';
import { placeIndexOf } from '../../sim/core/sector';
import { type AttackerView, attackersIn, type View } from '../../sim/view';
import type { Challenge } from '../../storage/challenge';
import { awardBanner, describeHandicap, describeProof, showScore, withThreat } from '../describe';
import { callsignOf, nameOf, t, textFor } from '../i18n';
import { clearOf, type Layout } from '../layout';
import { COLOR, SYNERGY_COLOR } from '../theme';
import { LINE_HEIGHT, paragraph, textWidth } from '../toolkit/text';
import { plate, type Rect, rect, type Widget } from '../toolkit/widget';
import { type Call, callFor } from './radio';

/** From a point above the floor to CSS pixels. */
export type Projector = (point: Vec, height: number) => Point;

interface Tag extends Vec {
  readonly name: string;
  readonly text: string;
  readonly color: string;
  readonly fill?: string;
  readonly height: number;
  /** The unit whose wind-up it warns of. It lasts as long as that, whatever `ticksLeft` says. */
  readonly attacker?: number;
  ticksLeft: number;
}

export interface Banner {
  readonly text: string;
  readonly subtitle: string;
  /** The boss whose name card it is. It lasts as long as the entrance. */
  readonly machine: string | null;
  /** That boss's, if it has one. */
  readonly trait: string | null;
  readonly color: string;
  ticksLeft: number;
}

const MAX_TAGS = 5;
/** A warning is white on this, since red letters are dim in greyscale. */
const WARNING_FILL = '#a8101ccc';
/** Hits that land this close together show as one figure. */
const FIGURE_TICKS = seconds(0.2);
const MAX_WAITING_BANNERS = 2;
function tagOver({ x, z }: Vec, name: string, text: string, color: string, duration: number, height = 6): Tag {
  return { name, text, color, x, z, height, ticksLeft: seconds(duration) };
}

const attackerIn = (view: View, unit: number): AttackerView | undefined => attackersIn(view).find(({ id }) => id === unit);

const HANDLERS: EventHandlers<{ view: View; callouts: Callouts; challenge: Challenge | undefined; isReplay: boolean }> = {
  roomEntered({ sector, room, objective }, { view, callouts, challenge }) {
    const hint = textFor(`objective.${objective}.text`, '');
    const day = sector === 1 && room === 1 && dailyOf(view.run);
    if (challenge && view.run.tick === 0) {
      const toBeat = t('challenge.toBeat', { score: showScore(challenge.score), proof: describeProof(challenge) });
      callouts.announce(t('challenge.title'), toBeat, COLOR.gold, 2.4);
    } else if (day) callouts.announce(t('title.daily'), day, COLOR.gold, 1.6);
    else if (room === 1 && objective !== 'range')
      callouts.announce(
        t('hud.sector', { n: sector }),
        withThreat(textFor(`sector.${placeIndexOf(sector) + 1}`, ''), view.run.threat),
        COLOR.accent,
        1.6,
      );
    if (hint) callouts.announce(textFor(`objective.${objective}`, ''), hint, COLOR.good, 1.7);
    for (const handicap of describeHandicap(view.run)) callouts.announce(handicap, '', COLOR.danger, 1.5);
  },
  rivalSpawned: ({ id, weapons }, { callouts }) =>
    callouts.announce(nameOf(id), weapons.map(nameOf).join(' + '), COLOR.danger, 1.5),
  extraWaveCalled: (_, { callouts }) => callouts.announce(t('hud.extraWave'), '', COLOR.gold, 1),
  escaped: (place, { callouts }) => callouts.tag(tagOver(place, 'escaped-label', t('hud.escaped'), COLOR.danger, 1.5, 2)),
  unitHit: (hit, { view, callouts }) => view.objective.kind === 'range' && callouts.count(hit),
  bossSpawned({ bossType, bossId = bossType }, { view, callouts }) {
    callouts.announce(callsignOf(bossId), nameOf(bossType), COLOR.danger, 2, bossId, view.boss?.elite);
  },
  bossPhase: ({ phase }, { view: { boss }, callouts }) =>
    boss && callouts.tag(tagOver(boss, 'phase-label', t('hud.phase', { n: phase }), COLOR.danger, 1.4)),
  partDestroyed: (part, { view: { boss }, callouts }) =>
    boss && boss.hp > 0 && callouts.tag(tagOver(part, 'part-label', t('hud.partLost'), COLOR.gold, 1.2)),
  cardTaken({ id, kind }, { callouts, isReplay }) {
    // A replay shows no cards. One that gives a weapon has its award's banner.
    if (isReplay && kind !== 'upgradeWeapon' && !isWeaponId(id))
      callouts.announce(t('viewer.cardTaken', { name: nameOf(id) }), '', COLOR.accent, 2);
  },
  purchased({ item, id }, { callouts, isReplay }) {
    if (isReplay && item !== 'forge')
      callouts.announce(t(`viewer.bought.${item}`, { name: id ? nameOf(id) : '' }), '', COLOR.gold, 2);
  },
  weaponAwarded: (award, { callouts }) => callouts.announce(awardBanner(award), '', COLOR.gold, 2.6),
  synergyFormed: ({ id, mech }, { callouts }) =>
    mech || callouts.announce(t('hud.synergy', { name: nameOf(id) }), '', SYNERGY_COLOR, 2),
  closeCall: ({ x, z, mech }, { callouts }) =>
    mech || callouts.tag(tagOver({ x, z }, 'close-call-label', t('hud.closeCall'), COLOR.gold, 0.7, 3.5)),
  // Not a banner, which could hide the next shot.
  fatalHitSurvived: (place, { callouts }) =>
    callouts.tag(tagOver(place, 'survived-label', nameOf('secondWind'), COLOR.good, 2, 8)),
  staggered: (stagger, { callouts }) =>
    stagger.boss && callouts.tag(tagOver(stagger, 'stagger-label', t('hud.staggered'), COLOR.gold, 1)),
  telegraph({ label: word, source, unit, x, z }, { view, callouts }) {
    if (source !== view.boss?.kind) return;
    const attacker = attackerIn(view, unit);
    // Shells come by the dozen, and the attack that sent them has had its label.
    if (attacker ? attacker.state !== 'windup' : word === 'SHELL') return;
    const tag = tagOver({ x, z }, 'telegraph-label', t(`telegraph.${word}`), COLOR.text, 0.8);
    callouts.tag({ ...tag, fill: WARNING_FILL, attacker: attacker?.id });
  },
  enemySpawned({ x, z }, { view, callouts }) {
    const trait = view.enemies.find((enemy) => enemy.x === x && enemy.z === z)?.elite;
    if (trait && !view.boss) callouts.tag(tagOver({ x, z }, 'elite-label', nameOf(trait), COLOR.violet, 1.5, 5));
  },
  pickedUp({ kind, amount, restored = amount, x, z }, { callouts }) {
    if (kind === 'repair' && restored >= 1)
      callouts.tag(tagOver({ x, z }, 'repair-label', t('hud.repaired', { n: Math.round(restored) }), COLOR.good, 1.2, 3.5));
  },
};

/** Words that come and go with events: banners, and labels that stand in the room. */
export class Callouts {
  /** Changes whenever the labels do. */
  revision = 0;
  banner: Banner | null = null;
  call: Call | null = null;
  /** On the firing range, the damage to each dummy that has not been shown yet. */
  private readonly counted = new Map<number, Vec & { amount: number; direct: boolean }>();
  private readonly tags: Tag[] = [];
  /** Banners of the same tick follow one another; a later one takes their place. */
  private readonly waiting: Banner[] = [];
  private announcedNow = false;

  announce(
    text: string,
    subtitle: string,
    color: string,
    duration: number,
    machine: string | null = null,
    trait: string | null = null,
  ): void {
    const banner = { text, subtitle, color, machine, trait, ticksLeft: seconds(duration) };
    if (machine && this.announcedNow && this.banner) {
      // A name card lasts only as long as the entrance, so it cannot wait.
      this.waiting.unshift(this.banner);
      this.banner = banner;
    } else if (!this.announcedNow) {
      this.banner = banner;
      this.waiting.length = 0;
    } else if (this.waiting.length < MAX_WAITING_BANNERS) this.waiting.push(banner);
    this.announcedNow = true;
  }

  tag(tag: Tag): void {
    if (this.tags.push(tag) > MAX_TAGS) this.tags.shift();
    this.revision++;
  }

  count({ unit, x, z, amount, direct = false }: EventOf<'unitHit'>): void {
    this.counted.set(unit, { x, z, direct, amount: amount + (this.counted.get(unit)?.amount ?? 0) });
  }

  clear(): void {
    this.call = null;
    this.waiting.length = 0;
    this.tags.length = 0;
    this.banner = null;
    this.revision++;
  }

  /** A banner waits while a panel hides it. */
  tick(view: View, bannerShown: boolean, challenge: Challenge | undefined, isReplay: boolean): void {
    if (this.call && --this.call.ticksLeft <= 0) this.call = null;
    if (this.counted.size > 0 && view.roomTick % FIGURE_TICKS === 0) this.showFigures();
    if (bannerShown && this.banner && --this.banner.ticksLeft <= 0) this.banner = this.waiting.shift() ?? null;
    if (this.banner?.machine && view.boss?.state !== 'arriving') this.banner = this.waiting.shift() ?? null;
    this.announcedNow = false;
    const count = this.tags.length;
    retain(this.tags, (tag) =>
      tag.attacker === undefined ? --tag.ticksLeft > 0 : attackerIn(view, tag.attacker)?.state === 'windup',
    );
    if (this.tags.length !== count) this.revision++;
    const context = { view, callouts: this, challenge, isReplay };
    for (let i = 0; i < view.events.length; i++) {
      const event = view.events[i] as GameEvent;
      if (event.type in HANDLERS) dispatch(HANDLERS, event, context);
      this.call = callFor(event) ?? this.call;
    }
  }

  private showFigures(): void {
    for (const hit of this.counted.values())
      this.tag(tagOver(hit, 'damage-label', String(Math.round(hit.amount)), hit.direct ? COLOR.gold : COLOR.text, 0.6, 3));
    this.counted.clear();
  }

  /** Each label moves out from under the rest of the HUD, and from under the labels before it. */
  tagWidgets(layout: Layout, project: Projector, hud: readonly Rect[]): Widget[] {
    const size = layout.form === 'wide' ? 18 : 14;
    const taken = [...hud];
    return this.tags.map((tag) => {
      const { x, y } = project(tag, tag.height);
      const width = textWidth(tag.text, size, true) + 16;
      const wanted = rect(x / layout.zoom - width / 2, y / layout.zoom - size * 1.4 - 2, width, size * LINE_HEIGHT + 4);
      const area = clearOf(wanted, taken, layout.safe);
      taken.push(area);
      const words = paragraph(tag.name, tag.text, area.x, area.y + 2, width, {
        size,
        color: tag.color,
        bold: true,
        outlined: true,
        align: 'center',
      });
      return plate(`${tag.name}-plate`, area, { fill: tag.fill ?? '#090b0e99', stroke: tag.color, cut: 6 }, [words]);
    });
  }
}
