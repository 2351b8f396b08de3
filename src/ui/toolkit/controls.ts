import { Container } from '@babylonjs/gui/2D/controls/container';
import { Control } from '@babylonjs/gui/2D/controls/control';
import { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import type { Measure } from '@babylonjs/gui/2D/measure';
import { COLOR } from '../theme';
import { LINE_HEIGHT } from './text';
import type { Align, Picture, PlateLook } from './widget';

type Pen = Parameters<Control['_draw']>[0];
/** Babylon types the GUI's context as the subset that its native engine has; in a browser it is the whole thing. */
const inBrowser = (pen: Pen): CanvasRenderingContext2D => pen as unknown as CanvasRenderingContext2D;

function hasChanged(control: Control): boolean {
  return control.isDirty || (control instanceof Container && control.children.some(hasChanged));
}

/** Babylon lays every control out again when any one has changed. This one is passed over while all in it is as it was. */
class Group extends Container {
  override _layout(parentMeasure: Measure, context: Pen): boolean {
    if (!hasChanged(this) && this._cachedParentMeasure.isEqualsTo(parentMeasure)) return true;
    return super._layout(parentMeasure, context);
  }
}

/** A screen-sized group that draws nothing itself, so it counts as covering only what it holds. */
export class Branch extends Group {
  override invalidateRect(): void {
    for (const child of this.children) child.invalidateRect();
  }

  override _intersectsRect(area: Measure): boolean {
    return this.children.some((child) => child._intersectsRect(area));
  }
}

/** A container with the game's cut-cornered, or round, plate behind it. */
export class Plate extends Group {
  look: PlateLook = {};
  focused = false;
  pressable = false;
  /** Device pixels for each layout unit. */
  unit = 1;

  protected override _localDraw(context: Pen): void {
    const { fill, fillTo, stroke, cut = 0, round, sideways, marks, ticks = 1 } = this.look;
    const pen = inBrowser(context);
    const line = this.focused ? 2.5 * this.unit : stroke ? Math.max(1, Math.round(this.unit * 1.2)) : 0;
    const left = this._currentMeasure.left + line / 2;
    const top = this._currentMeasure.top + line / 2;
    const right = left + this._currentMeasure.width - line;
    const bottom = top + this._currentMeasure.height - line;
    const corner = Math.min(cut * this.unit, (right - left) / 2);
    pen.beginPath();
    if (round) pen.arc((left + right) / 2, (top + bottom) / 2, Math.max(0, (right - left) / 2), 0, 2 * Math.PI);
    else {
      pen.moveTo(left + corner, top);
      pen.lineTo(right, top);
      pen.lineTo(right, bottom - corner);
      pen.lineTo(right - corner, bottom);
      pen.lineTo(left, bottom);
      pen.lineTo(left, top + corner);
    }
    pen.closePath();
    if (fill) {
      pen.fillStyle = fillTo
        ? gradient(
            sideways ? pen.createLinearGradient(left, 0, right, 0) : pen.createLinearGradient(0, top, 0, bottom),
            fill,
            fillTo,
          )
        : fill;
      pen.fill();
    }
    pen.fillStyle = COLOR.ink;
    for (let i = 1; i < ticks; i++) pen.fillRect(left + ((right - left) * i) / ticks, bottom, this.unit * 1.5, -4 * this.unit);
    if (this.focused) {
      pen.fillStyle = '#ffffff14';
      pen.fill();
    }
    if (line === 0) return;
    pen.strokeStyle = this.focused ? '#ffffff' : (stroke ?? '');
    pen.lineWidth = line;
    pen.stroke();
    if (marks) this.drawMarks(pen, marks, corner);
  }

  /** A solid wedge in each cut corner. */
  private drawMarks(pen: CanvasRenderingContext2D, color: string, corner: number): void {
    const { left, top, width, height } = this._currentMeasure;
    const size = corner * 0.72;
    pen.fillStyle = color;
    pen.fill(new Path2D(`M${left} ${top}h${size}l${-size} ${size}zM${left + width} ${top + height}h${-size}l${size} ${-size}z`));
  }
}

function gradient(blend: CanvasGradient, from: string, to: string): CanvasGradient {
  blend.addColorStop(0, from);
  blend.addColorStop(1, to);
  return blend;
}

const outlineWidth = (size: number): number => Math.min(size * 0.22, 2 + size * 0.1);

/** A text block that draws lines broken in advance, because Babylon's wrapping knows no Chinese. */
export class Label extends TextBlock {
  shownLines: readonly string[] = [];
  /** The text that `shownLines` were made from. Text edited in the inspector differs, and is drawn by Babylon. */
  source = '';
  align: Align = 'left';
  outlined = false;

  protected override _breakLines(width: number, height: number, context: Pen): object[] {
    return this.text === this.source ? [] : super._breakLines(width, height, context);
  }

  /** An outline reaches past the label's sides, and must be wiped with it. */
  protected override _computeAdditionalOffsetX(): number {
    return this.outlined ? outlineWidth(this.fontSizeInPixels) / 2 : 0;
  }

  override _draw(context: Pen): void {
    if (this.text !== this.source) {
      super._draw(context);
      return;
    }
    const pen = inBrowser(context);
    const { left, top, width } = this._currentMeasure;
    const size = this.fontSizeInPixels;
    const x = left + (this.align === 'left' ? 0 : this.align === 'right' ? width : width / 2);
    pen.save();
    this._applyStates(context);
    pen.textAlign = this.align;
    pen.lineJoin = 'round';
    pen.strokeStyle = COLOR.ink;
    pen.lineWidth = outlineWidth(size);
    this.shownLines.forEach((line, i) => {
      const baseline = Math.round(top + size * (i * LINE_HEIGHT + 0.98));
      if (this.outlined) pen.strokeText(line, x, baseline);
      pen.fillText(line, x, baseline);
    });
    pen.restore();
  }
}

const ICON_GRID = 512;

export class Icon extends Control {
  picture: Picture = '';

  override _draw(context: Pen): void {
    const pen = inBrowser(context);
    const { left, top, width } = this._currentMeasure;
    pen.save();
    pen.translate(left, top);
    pen.scale(width / ICON_GRID, width / ICON_GRID);
    pen.fillStyle = this.color;
    pen.imageSmoothingQuality = 'high';
    if (typeof this.picture === 'string') pen.fill(new Path2D(this.picture));
    else pen.drawImage(this.picture(), 0, 0, ICON_GRID, ICON_GRID);
    pen.restore();
  }
}
