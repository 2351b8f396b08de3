import type { Screen } from './page';
import { PressGuard } from './pressGuard';

/** What is open. Menus pile up and pause a run; under them lies at most one panel, behind which the run goes on. */
export class ScreenStack {
  readonly guard = new PressGuard();
  private readonly menus: Screen[] = [];
  private panel: Screen | null = null;

  get top(): Screen | null {
    return this.menus[this.menus.length - 1] ?? this.panel;
  }

  get hasMenu(): boolean {
    return this.menus.length > 0;
  }

  get hasPanel(): boolean {
    return this.panel !== null;
  }

  /** `byItself` is for a screen that an event opens, rather than a press. */
  open(screen: Screen, byItself = false): void {
    this.menus.push(screen);
    this.guard.moveOn(byItself);
  }

  readonly close = (): void => {
    this.menus.pop();
    this.guard.moveOn(false);
  };

  closeMenus(): void {
    this.menus.length = 0;
    this.guard.moveOn(false);
  }

  showPanel(screen: Screen | null, byItself = false): void {
    this.panel = screen;
    this.guard.moveOn(byItself);
  }
}
