import type { GameEvent } from '../../sim/core/events';
import { seconds } from '../../sim/core/math/scalar';
import { callsignOf, nameOf, t, textFor } from '../i18n';
import { between, bottomOf, clearOf, type Layout, rightOf } from '../layout';
import { paragraph, textWidth } from '../toolkit/text';
import { inset, plate, type Rect, type Widget } from '../toolkit/widget';

/** A line that someone says. It takes no press, and play goes on under it. */
export interface Call {
  readonly speaker: string;
  readonly line: string;
  readonly hostile: boolean;
  ticksLeft: number;
}

const TICKS = { briefing: seconds(7), taunt: seconds(4.5) } as const;

const taunt = (id: string, speaker: string): Call => ({
  speaker,
  line: textFor(`voice.${id}`, ''),
  hostile: true,
  ticksLeft: TICKS.taunt,
});

/** The call that an event brings, if any. */
export function callFor(event: GameEvent): Call | null {
  if (event.type === 'bossSpawned') return taunt(event.bossId ?? event.bossType, callsignOf(event.bossId ?? event.bossType));
  if (event.type === 'rivalSpawned') return taunt(event.id, nameOf(event.id));
  if (event.type !== 'roomEntered' || event.room > 1 || event.objective === 'range') return null;
  return {
    speaker: t('voice.handler'),
    line: textFor(`voice.sector${event.sector}`, t('voice.endless')),
    hostile: false,
    ticksLeft: TICKS.briefing,
  };
}

/** It stands over the far wall, where nothing fights, and under any notice there. */
export function radioWidget({ form, bars, status, floor, safe }: Layout, call: Call, hud: readonly Rect[]): Widget {
  const span =
    form === 'upright'
      ? between(safe.x, floor.y - 6, rightOf(safe), 0)
      : form === 'wide'
        ? between(rightOf(bars) + 8, bottomOf(status) + 14, rightOf(safe) - bars.width - 8, 0)
        : between(rightOf(bars) + 4, safe.y, status.x - 4, 0);
  const size = form === 'wide' ? 15 : 12;
  const text = `${call.speaker} ▸ ${call.line}`;
  const width = Math.min(span.width - 16, 480, textWidth(text, size));
  const color = call.hostile ? '#ffb09a' : '#bfeaff';
  const wordsAt = (x: number, y: number): Widget => paragraph('radio-text', text, x, y, width, { size, color, align: 'center' });
  const area = clearOf(inset(wordsAt(span.x + (span.width - width) / 2, span.y + 4), -8, -4), hud, safe);
  return plate('radio', area, { fill: '#090b0ed8', stroke: color, cut: 6 }, [wordsAt(area.x + 8, area.y + 4)]);
}
