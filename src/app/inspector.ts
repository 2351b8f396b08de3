import type { Scene } from '@babylonjs/core/scene';
import type { InspectorToken } from '@babylonjs/inspector';
import { t } from '../ui/i18n';
import type { Notices } from './notices';

/** Opens and closes the Babylon inspector, which is downloaded from the game's own files on first use. */
export class Inspector {
  /** True from the first request on. */
  used = false;
  private token: InspectorToken | null = null;
  private pending: Promise<void> = Promise.resolve();

  constructor(
    private readonly scene: Scene,
    private readonly canvas: HTMLCanvasElement,
    private readonly notices: Notices,
  ) {}

  get isOpen(): boolean {
    return this.token !== null && !this.token.isDisposed;
  }

  toggle(): void {
    this.used = true;
    this.pending = this.pending
      .then(() => (this.isOpen ? this.hide() : this.show()))
      .catch(() => this.notices.post('inspector', () => t('notice.noInspector')));
  }

  private async show(): Promise<void> {
    const { ShowInspector } = await import('@babylonjs/inspector');
    // Inline, the panes stand beside the canvas rather than over the bars. The game follows the new size itself.
    // The inspector's tips are modal, and would take the keyboard from whoever is typing.
    this.token = ShowInspector(this.scene, { autoResizeEngine: false, layoutMode: 'inline', disableTeachingMoments: true });
  }

  private async hide(): Promise<void> {
    await this.token?.dispose();
    this.canvas.focus();
  }
}
