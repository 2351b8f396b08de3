export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const SMALL = { viewport: { width: 800, height: 450 } };
/** For tests that draw many frames and look at none. */
export const TINY = { viewport: { width: 320, height: 180 } };
export const phone = (width, height, deviceScaleFactor = 1) => ({
  viewport: { width, height },
  deviceScaleFactor,
  hasTouch: true,
  isMobile: true,
});

/** Drives the game in one page by real input, stepping its clock through `window.tenthGate`. */
export class Pilot {
  fingers = new Map();

  constructor(page, base = '') {
    this.page = page;
    this.base = base;
  }

  async open(query = '') {
    await this.page.goto(`${this.base}/?debug=manual${query && `&${query}`}`);
    await this.page.evaluate(() => window.tenthGate.ready);
    return this;
  }

  /**
   * From the next page on, every draw call is still made but has no triangles in it, as a software renderer takes a second
   * over a picture. Merging the samples is nine tenths of what is left, so that is left out too, unless `everyCall` is set.
   * In the page, `drawInFull()` draws one frame with nothing left out.
   */
  async drawBlank({ everyCall = false } = {}) {
    await this.page.addInitScript((everyCall) => {
      const gl = WebGL2RenderingContext.prototype;
      const { drawElements, drawElementsInstanced, blitFramebuffer } = gl;
      const blank = {
        drawElements(mode, _count, type, offset) {
          drawElements.call(this, mode, 0, type, offset);
        },
        drawElementsInstanced(mode, _count, type, offset, instances) {
          drawElementsInstanced.call(this, mode, 0, type, offset, instances);
        },
        blitFramebuffer: everyCall ? blitFramebuffer : () => {},
      };
      Object.assign(gl, blank);
      window.drawInFull = () => {
        Object.assign(gl, { drawElements, drawElementsInstanced, blitFramebuffer });
        window.tenthGate.advance(0);
        Object.assign(gl, blank);
      };
    }, everyCall);
  }

  /** From the next page on, the seeds that the game draws are the same in every run of a test, and differ from page to page. */
  async fixSeeds() {
    await this.page.context().addInitScript(() => {
      let state = history.length;
      const { getRandomValues } = Crypto.prototype;
      Crypto.prototype.getRandomValues = function (values) {
        if (!(values instanceof Uint32Array)) return getRandomValues.call(this, values);
        for (let i = 0; i < values.length; i++) values[i] = state = (state * 48_271) % 2_147_483_647;
        return values;
      };
    });
  }

  /** A pilot for another tab of the same browser, which draws blank. */
  async inNewTab() {
    const pilot = new Pilot(await this.page.context().newPage(), this.base);
    await pilot.drawBlank();
    return pilot;
  }

  /** Returns the state afterwards. */
  advance(ticks = 1, options = {}) {
    return this.page.evaluate(
      (call) => {
        window.tenthGate.advance(...call);
        return window.tenthGate.state();
      },
      [ticks, options],
    );
  }

  /** Steps until `test(state)` holds. The test runs in the page, so it can use nothing from outside it. */
  async until(test, { step = 20, limit = 30_000, bot = null } = {}) {
    return this.page.evaluate(
      ([source, step, limit, bot]) => {
        const game = window.tenthGate;
        const holds = new Function(`return ${source}`)();
        if (bot) game.setBot(bot);
        for (let ticks = 0; !holds(game.state()); ticks += step) {
          if (ticks > limit) throw new Error(`Not reached in ${limit} ticks: ${source}`);
          game.advance(step, { draw: false });
        }
        if (bot) game.setBot(null);
        game.advance(0);
        return game.state();
      },
      [String(test), step, limit, bot],
    );
  }

  /** Lets the expert clear the room, and waits out the console's guard. */
  async clearRoom() {
    await this.until((state) => state.phase === 'reward', { bot: 'expert' });
    return this.advance(25);
  }

  state() {
    return this.page.evaluate(() => window.tenthGate.state());
  }

  controls() {
    return this.page.evaluate(() => window.tenthGate.controls());
  }

  async control(name) {
    return (await this.controls()).find((control) => control.name === name);
  }

  async text(name) {
    return (await this.control(name))?.text;
  }

  async centre(name) {
    const control = await this.control(name);
    if (!control) throw new Error(`No control "${name}" on the ${(await this.state()).screen} screen`);
    // The inspector's panes move the canvas.
    const { x, y } = await this.page.evaluate(() => document.getElementById('game').getBoundingClientRect().toJSON());
    return { x: x + control.x + control.width / 2, y: y + control.y + control.height / 2 };
  }

  /** Turns a panel's pages until a control shows. */
  async reveal(name) {
    for (let turns = 0; turns < 30 && !(await this.control(name)); turns++) await this.click('page-next');
  }

  async click(name) {
    const { x, y } = await this.centre(name);
    await this.page.mouse.click(x, y);
    return this.advance();
  }

  /** Waits out the press guard, turns to a control's page, and clicks or taps it. */
  async choose(name, { touch = false } = {}) {
    await this.advance(25, { draw: false });
    await this.reveal(name);
    return touch ? this.tap(name) : this.click(name);
  }

  /** Holds the keys that lead to a point, round whatever is in the way, until `test(state)` holds. */
  async walkTo(goal, test, steer = (x, z) => this.holdKeys(x, z)) {
    let state = await this.state();
    let aside = 0;
    let stops = 0;
    for (let step = 0; step < 300 && !test(state); step++) {
      const from = state.player;
      const [x, z] = [goal.x - from.x, goal.z - from.z].map((gap) => (Math.abs(gap) > 0.6 ? Math.sign(gap) : 0));
      await steer(...(aside-- > 0 ? [z || 1, -x].map((way) => (stops % 2 ? way : -way)) : [x, z || (x ? 0 : 1)]));
      state = await this.advance(6, { draw: false });
      if (aside < 0 && Math.hypot(state.player.x - from.x, state.player.z - from.z) < 0.1) aside = 3 + (++stops % 5);
    }
    await steer(0, 0);
    return state;
  }

  async holdKeys(x, z) {
    for (const [key, held] of Object.entries({ a: x < 0, d: x > 0, w: z > 0, s: z < 0 }))
      await this.page.keyboard[held ? 'down' : 'up'](key);
  }

  async tap(name) {
    await this.touch(9, await this.centre(name));
    await this.lift(9);
    return this.advance();
  }

  /** Touches a point and lets go, which brings up the touch controls. */
  async touchOnce(point) {
    await this.touch(1, point);
    await this.lift(1);
  }

  /** Resumes the game if the new size paused it. */
  async resize(width, height) {
    await this.page.setViewportSize({ width, height });
    if ((await this.advance(0)).paused) await this.press('Escape');
  }

  async press(key) {
    await this.page.keyboard.press(key);
    return this.advance();
  }

  async sendTouch(type, touchPoints) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    await this.devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  /** Puts a finger down, or moves one that is. */
  async touch(id, { x, y }) {
    const type = this.fingers.has(id) ? 'touchMove' : 'touchStart';
    this.fingers.set(id, { id, x, y });
    await this.sendTouch(type, [...this.fingers.values()]);
    // Chromium hands moves to the page with its next frame.
    if (type === 'touchMove')
      await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  async lift(id) {
    const finger = this.fingers.get(id);
    this.fingers.delete(id);
    await this.sendTouch('touchEnd', [finger]);
  }

  /** Chromium can answer a cancel before the page has heard it, so this waits for the page. */
  async cancelTouches() {
    const cancel = await this.page.evaluateHandle(() => ({
      heard: new Promise((done) => window.addEventListener('pointercancel', () => done(), { once: true })),
    }));
    this.fingers.clear();
    await this.sendTouch('touchCancel', []);
    await cancel.evaluate(({ heard }) => heard);
  }
}
