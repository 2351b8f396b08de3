import type { Page } from './page';
import { flatten } from './toolkit/widget';

/** A real HTML input laid over the GUI, because only that brings up a phone's keyboard and input methods. */
export class TextField {
  private readonly input = document.createElement('input');

  constructor(
    canvas: HTMLCanvasElement,
    private readonly onEdit: () => void,
  ) {
    Object.assign(this.input, { className: 'field', hidden: true, autocomplete: 'off', spellcheck: false, enterKeyHint: 'done' });
    this.input.addEventListener('keydown', (event) => {
      if (!event.isComposing && ['Enter', 'Escape', 'ArrowUp', 'ArrowDown'].includes(event.key)) canvas.focus();
    });
    document.body.append(this.input);
  }

  show(page: Page | null, zoom: number): void {
    const { input } = this;
    const field = page?.field;
    const area = field && flatten(page.widgets).find(({ name }) => name === field.name);
    input.hidden = !area;
    if (!area) return;
    input.ariaLabel = input.placeholder = field.label;
    if (document.activeElement !== input) input.value = field.value;
    input.oninput = () => {
      field.onInput(input.value);
      this.onEdit();
    };
    const pixels = (units: number): string => `${units * zoom}px`;
    Object.assign(input.style, {
      left: pixels(area.x),
      top: pixels(area.y),
      width: pixels(area.width),
      height: pixels(area.height),
      fontSize: pixels(16),
    });
  }

  focus(): void {
    this.input.focus();
  }
}
