import type { Device, Intent } from '../input/intent';
import type { Settings } from '../storage/settings';
import type { Layout } from './layout';
import type { Rect, Widget } from './toolkit/widget';

/** What a screen is drawn for. */
export interface Context {
  readonly layout: Layout;
  /** Where a panel may stand: clear of the bars during a run, and of any notice. */
  readonly area: Rect;
  readonly device: Device;
  readonly textScale: number;
  /** Which page of a long panel is open; null until the player turns one. */
  readonly pageIndex: number | null;
  /** How far along the page's slider a pointer hovers or drags, from 0 to 1. */
  readonly pointedAt: number | null;
  readonly turnTo: (pageIndex: number) => void;
}

export interface Page {
  readonly name: string;
  readonly widgets: readonly Widget[];
  /** The control that has the focus at first. */
  readonly focus?: string;
  readonly keys?: Partial<Record<Intent, () => void>>;
  /** Its controls spend something and stay where they are, so a double press must count once. */
  readonly spends?: boolean;
  /** The key that opened it is meant to be pressed twice. */
  readonly confirmsWith?: Intent;
  /** The values that it shows and that can change without a press. It is laid out again when one does. */
  readonly watch?: () => readonly unknown[];
  /** Its watched values change all the time, so they are not read out. */
  readonly restless?: boolean;
  /** A smaller place for the room, while a panel stands beside it. */
  readonly floor?: Rect;
  /** The place of a page that is only a strip of buttons. Any other page hides all of the HUD but the bars. */
  readonly strip?: Rect;
  /** Shows this mech up close in `floor`, rather than the room. */
  readonly closeUp?: Settings['hangar'];
  /** While the control of this name has the focus, left and right move it. A drag that begins on it may end anywhere. */
  readonly slider?: { readonly name: string; readonly step: (direction: number) => void };
  /** Where a panel of several pages is open. A swipe or a held key turns them. */
  readonly pager?: { readonly index: number; readonly count: number };
  /** A text field, laid over the control of this name. */
  readonly field?: {
    readonly name: string;
    readonly label: string;
    readonly value: string;
    readonly onInput: (value: string) => void;
  };
}

export type Screen = (context: Context) => Page;
