import type { AdvancedDynamicTexture } from '@babylonjs/gui/2D/advancedDynamicTexture';
import type { Container } from '@babylonjs/gui/2D/controls/container';
import { Control } from '@babylonjs/gui/2D/controls/control';
import { at } from '../../sim/core/math/lists';
import { FONT_FAMILY } from '../theme';
import { Branch, Icon, Label, Plate } from './controls';
import { fontWeight } from './text';
import type { PlateLook, Widget } from './widget';

const ENTRANCE_MS = 180;
const FAINT_ALPHA = 0.3;
const CLASSES = { plate: Plate, text: Label, icon: Icon } as const;

const LOOK_KEYS = ['fill', 'fillTo', 'sideways', 'stroke', 'marks', 'cut', 'round', 'ticks'] as const;

const isSameLook = (a: PlateLook, b: PlateLook): boolean => LOOK_KEYS.every((key) => a[key] === b[key]);

function create(widget: Widget, parent: Container): Control {
  const control = new CLASSES[widget.kind](widget.name);
  control.horizontalAlignment = Control.HORIZONTAL_ALIGNMENT_LEFT;
  control.verticalAlignment = Control.VERTICAL_ALIGNMENT_TOP;
  control.isHitTestVisible = false;
  control.clipContent = false;
  control.clipChildren = false;
  if (control instanceof Label) control.fontFamily = FONT_FAMILY;
  parent.addControl(control);
  return control;
}

/** One branch of the GUI, kept equal to a list of widgets. Controls are reused, and touched only where they differ. */
export class Layer {
  widgets: readonly Widget[] = [];
  private readonly root: Container;
  private readonly inputs: unknown[] = [];
  private entranceLeftMs = 0;
  private unit = 1;
  private focus: string | null = null;

  constructor(name: string, texture: AdvancedDynamicTexture) {
    this.root = new Branch(name);
    this.root.isHitTestVisible = false;
    this.root.clipContent = false;
    this.root.clipChildren = false;
    texture.addControl(this.root);
  }

  /** Whether any of the values that this layer shows differs from the last call's. */
  isOutdated(...inputs: unknown[]): boolean {
    let outdated = false;
    for (let i = 0; i < inputs.length; i++) {
      outdated ||= inputs[i] !== this.inputs[i];
      this.inputs[i] = inputs[i];
    }
    return outdated;
  }

  /** `unit` is device pixels for each layout unit. */
  show(widgets: readonly Widget[], unit: number, focus: string | null = null): void {
    this.widgets = widgets;
    this.unit = unit;
    this.focus = focus;
    this.sync(this.root, widgets, 0, 0);
  }

  /** Lets the scene show through the whole layer while any of its widgets `hides` something. */
  fadeAll(hides: (widget: Widget) => boolean): void {
    this.root.alpha = this.widgets.some(hides) ? FAINT_ALPHA : 1;
  }

  /** As `fadeAll`, but only those widgets turn faint. */
  fadeEach(hides: (widget: Widget) => boolean): void {
    for (let i = 0; i < this.widgets.length; i++) at(this.root.children, i).alpha = hides(at(this.widgets, i)) ? FAINT_ALPHA : 1;
  }

  /** Makes what is shown fade in, as `animate` is called. */
  enter(): void {
    this.entranceLeftMs = ENTRANCE_MS;
  }

  /** Moves an entrance on by some real time, and returns whether the picture changed. */
  animate(elapsedMs: number): boolean {
    if (this.entranceLeftMs === 0) return false;
    this.entranceLeftMs = Math.max(0, this.entranceLeftMs - elapsedMs);
    const remaining = (this.entranceLeftMs / ENTRANCE_MS) ** 2;
    this.root.alpha = 1 - remaining;
    return true;
  }

  private sync(parent: Container, widgets: readonly Widget[], originX: number, originY: number): void {
    const { children } = parent;
    let reusable = 0;
    for (const widget of widgets) {
      if (!(children[reusable] instanceof CLASSES[widget.kind])) break;
      reusable++;
    }
    for (const surplus of children.slice(reusable)) {
      surplus.invalidateRect();
      surplus.dispose();
    }
    widgets.forEach((widget, i) => {
      const control = children[i] ?? create(widget, parent);
      const left = Math.round(widget.x * this.unit);
      const top = Math.round(widget.y * this.unit);
      const width = Math.ceil(widget.width * this.unit - 0.01);
      const height = Math.ceil(widget.height * this.unit - 0.01);
      control.name = widget.name;
      // Babylon redraws all between a control's last place and its next, and a new one's last is the screen's corner.
      if (i >= reusable) control._currentMeasure.copyFromFloats(left, top, width, height);
      if (control.leftInPixels !== left - originX) control.leftInPixels = left - originX;
      if (control.topInPixels !== top - originY) control.topInPixels = top - originY;
      if (i >= reusable || control.widthInPixels !== width) control.widthInPixels = width;
      if (i >= reusable || control.heightInPixels !== height) control.heightInPixels = height;
      this.paint(control, widget);
      if (widget.kind === 'plate' && control instanceof Plate) this.sync(control, widget.children, left, top);
    });
  }

  private paint(control: Control, widget: Widget): void {
    let changed = false;
    if (widget.kind === 'plate' && control instanceof Plate) {
      const focused = widget.name === this.focus;
      changed = !isSameLook(control.look, widget.look) || control.focused !== focused;
      control.look = widget.look;
      control.focused = focused;
      control.pressable = widget.onPress !== undefined;
      control.unit = this.unit;
    } else if (widget.kind === 'text' && control instanceof Label) {
      changed = control.align !== widget.align || control.outlined !== widget.outlined;
      control.text = control.source = widget.text;
      control.shownLines = widget.lines;
      control.align = widget.align;
      control.outlined = widget.outlined;
      control.color = widget.color;
      control.fontWeight = fontWeight(widget.bold);
      const size = Math.round(widget.size * this.unit * 100) / 100;
      if (control.fontSizeInPixels !== size) control.fontSizeInPixels = size;
    } else if (widget.kind === 'icon' && control instanceof Icon) {
      changed = control.picture !== widget.picture;
      control.picture = widget.picture;
      control.color = widget.color;
    }
    if (changed) control.markAsDirty();
  }
}
