import type { Scene } from '@babylonjs/core/scene';
import type { InspectorToken } from '@babylonjs/inspector';
import type { UnitNodes as Nodes } from '../render/unitNodes';
import type { View } from '../sim/view';
import { t } from '../ui/i18n';
import type { Notices } from './notices';
import { keepToOwnOrigin } from './ownOrigin';

/** The inspector's two panes and a playable canvas between them need this many CSS pixels. */
const WIDTH_FOR_PANES = 1100;

/** Opens and closes the Babylon inspector, which is downloaded from the game's own files on first use. */
export class Inspector {
  /** True from the first request on. */
  used = false;
  /** Called as it is asked to open, before its download. */
  onOpening: () => void = () => {};
  private open: { token: InspectorToken; nodes: Nodes } | null = null;
  private pending: Promise<void> = Promise.resolve();
  /** In HTML, since a pane can cover the canvas, and a phone has no F4. */
  private readonly closeButton = Object.assign(document.createElement('button'), { id: 'close-inspector', hidden: true });

  constructor(
    private readonly scene: Scene,
    private readonly canvas: HTMLCanvasElement,
    private readonly notices: Notices,
  ) {
    this.closeButton.addEventListener('click', () => this.toggle());
    document.body.append(this.closeButton);
  }

  get isOpen(): boolean {
    return this.open !== null;
  }

  toggle(): void {
    if (!this.used) keepToOwnOrigin();
    this.used = true;
    if (!this.open) this.onOpening();
    this.pending = this.pending
      .then(() => (this.open ? this.hide() : this.show()))
      .catch(() => this.notices.post('inspector', () => t('notice.noInspector')));
  }

  /** Call before each frame is drawn. */
  update(view: View): void {
    this.open?.nodes.update(view);
  }

  private async show(): Promise<void> {
    const [{ ShowInspector }, { UnitNodes }] = await Promise.all([import('@babylonjs/inspector'), import('../render/unitNodes')]);
    const narrow = window.innerWidth < WIDTH_FOR_PANES;
    // Inline, the panes stand beside the canvas rather than over the bars. The game follows the new size itself.
    // The inspector's tips are modal, and would take the keyboard from whoever is typing.
    const token = ShowInspector(this.scene, {
      autoResizeEngine: false,
      layoutMode: narrow ? 'overlay' : 'inline',
      leftPaneDefaultCollapsed: narrow,
      rightPaneDefaultCollapsed: narrow,
      disableTeachingMoments: true,
    });
    this.open = { token, nodes: new UnitNodes(this.scene) };
    // Its picker listens to the scene's own pointer events.
    this.scene.attachControl();
    Object.assign(this.closeButton, { hidden: false, textContent: t('inspector.close') });
  }

  private async hide(): Promise<void> {
    await this.open?.token.dispose();
    this.open?.nodes.dispose();
    this.open = null;
    this.scene.detachControl();
    this.closeButton.hidden = true;
    this.canvas.focus();
  }
}
