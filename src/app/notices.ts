import { seconds } from '../sim/core/math/scalar';
import { joinSentences } from '../ui/i18n';

const BRIEF_TICKS = seconds(7);
const MAX_SHOWN = 2;

/** What the strip at the bottom of the screen says. A topic has one notice at a time. */
export class Notices {
  text = '';
  private readonly byTopic = new Map<string, { words: () => string; ticksLeft: number }>();

  /** A `lasting` notice stays until its topic is dropped. */
  post(topic: string, words: () => string, lasting = false): void {
    this.byTopic.set(topic, { words, ticksLeft: lasting ? Infinity : BRIEF_TICKS });
    this.refresh();
  }

  drop(topic: string): void {
    if (this.byTopic.delete(topic)) this.refresh();
  }

  tick(): void {
    if (this.byTopic.size === 0) return;
    for (const [topic, notice] of this.byTopic) if (--notice.ticksLeft <= 0) this.drop(topic);
  }

  /** Words them again, in the current language. */
  refresh(): void {
    this.text = joinSentences([...new Set([...this.byTopic.values()].map(({ words }) => words()))].slice(-MAX_SHOWN));
  }
}
