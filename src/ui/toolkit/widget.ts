/** In layout units, which are CSS pixels on a phone and grow with the screen. */
export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface PlateLook {
  readonly fill?: string;
  /** The colour at the bottom, for a gradient. */
  readonly fillTo?: string;
  /** The gradient runs from left to right. */
  readonly sideways?: boolean;
  readonly stroke?: string;
  /** The colour of a wedge in each cut corner. */
  readonly marks?: string;
  /** How much of two opposite corners is cut off. */
  readonly cut?: number;
  readonly round?: boolean;
  /** Notches along the bottom that divide it into this many parts. */
  readonly ticks?: number;
}

/** An SVG path on a grid of 512, drawn in one colour, or an image. */
export type Picture = string | (() => HTMLCanvasElement);

export type Align = 'left' | 'center' | 'right';

/** `share` is how far across the control a pointer was, from 0 to 1. A key gives none. */
export type Press = (share?: number) => void;

/** A description of one control. Screens are lists of these, placed absolutely; `Layer` turns them into Babylon controls. */
export type Widget = Rect & { readonly name: string } & (
    | { readonly kind: 'plate'; readonly look: PlateLook; readonly children: readonly Widget[]; readonly onPress?: Press }
    | {
        readonly kind: 'text';
        readonly text: string;
        readonly lines: readonly string[];
        readonly size: number;
        readonly color: string;
        readonly align: Align;
        readonly bold: boolean;
        readonly outlined: boolean;
      }
    | { readonly kind: 'icon'; readonly picture: Picture; readonly color: string }
  );

export function rect(x: number, y: number, width: number, height: number): Rect {
  return { x, y, width, height };
}

/** The square that holds a circle. */
export function circle({ x, y }: Pick<Rect, 'x' | 'y'>, radius: number): Rect {
  return rect(x - radius, y - radius, 2 * radius, 2 * radius);
}

export function inset({ x, y, width, height }: Rect, across: number, down = across): Rect {
  return rect(x + across, y + down, width - 2 * across, height - 2 * down);
}

export function plate(name: string, area: Rect, look: PlateLook, children: readonly Widget[] = [], onPress?: Press): Widget {
  return { kind: 'plate', name, x: area.x, y: area.y, width: area.width, height: area.height, look, children, onPress };
}

/** An icon, centred in `area`. */
export function icon(name: string, picture: Picture, area: Rect, size: number, color: string): Widget {
  return {
    kind: 'icon',
    name,
    x: area.x + (area.width - size) / 2,
    y: area.y + (area.height - size) / 2,
    width: size,
    height: size,
    picture,
    color,
  };
}

export function flatten(widgets: readonly Widget[]): Widget[] {
  return widgets.flatMap((widget) => (widget.kind === 'plate' ? [widget, ...flatten(widget.children)] : [widget]));
}

export function textOf(widgets: readonly Widget[]): string {
  return flatten(widgets)
    .flatMap((widget) => (widget.kind === 'text' ? widget.text : []))
    .join('\n');
}

export type Pressable = Widget & { readonly onPress: Press };

export function pressables(widgets: readonly Widget[]): Pressable[] {
  return flatten(widgets).filter((widget): widget is Pressable => widget.kind === 'plate' && widget.onPress !== undefined);
}
