import { readFileSync } from 'node:fs';
import { CELL_METRES } from '../../src/sim/core/grid.ts';
import { phone, TINY } from './support/pilot.js';
import { lendPixelReaders } from './support/pixels.js';
import { continueFrom } from './support/saves.js';
import { expect, press, test } from './support/test.js';

/** Lists each upload of the GUI by its canvas, all of which Firefox and WebKit copy, as a share of the screen. */
function watchUploads() {
  const gl = document.getElementById('game').getContext('webgl2');
  window.uploads = [];
  for (const name of ['texImage2D', 'texSubImage2D']) {
    const upload = gl[name].bind(gl);
    gl[name] = (...call) => {
      const source = call.at(-1);
      if (source instanceof HTMLCanvasElement)
        window.uploads.push((source.width * source.height) / gl.canvas.width / gl.canvas.height);
      upload(...call);
    };
  }
}

/** Copies each patch into the GUI's own canvas, at the place for which it was drawn. */
function mirrorPatches() {
  const gl = document.getElementById('game').getContext('webgl2');
  const whole = window.tenthGate.scene.getTextureByName('gui').getContext();
  const upload = gl.texSubImage2D.bind(gl);
  gl.texSubImage2D = (...call) => {
    const source = call.at(-1);
    if (source instanceof HTMLCanvasElement) {
      const [width, height] = call.slice(4);
      const top = source.height - height;
      const { e, f } = source.getContext('2d').getTransform();
      whole.clearRect(-e, top - f, width, height);
      whole.drawImage(source, 0, top, width, height, -e, top - f, width, height);
    }
    upload(...call);
  };
}

/** The commonest strong colour of each. */
function colorsOfBossAndMech() {
  const pixels = window.readPicture();
  const { state, toScreen } = window.tenthGate;
  return [state().enemies[0], state().player].map(({ x, z }) => {
    const counts = { red: 0, yellow: 0, blue: 0 };
    for (const [red, green, blue] of window.colorsRound(pixels, toScreen(x, z, 2), 10)) {
      if (blue > red + 60) counts.blue++;
      else if (red > blue + 60) counts[red > green + 60 ? 'red' : 'yellow']++;
    }
    return Object.keys(counts).sort((a, b) => counts[b] - counts[a])[0];
  });
}

test.beforeEach(lendPixelReaders);

async function enter(pilot, settings, run = {}) {
  await continueFrom(await pilot.open(), { sector: 1, room: 3, kind: 'combat', settings, ...run });
  await pilot.click('resume');
}

test('a changing bar uploads a small part of the GUI, and leaves the same picture as all of it', async ({ pilot, page }) => {
  await pilot.open('seed=bars&room=2&invulnerable');
  await page.evaluate(mirrorPatches);
  // A whole redraw brings the GUI's own canvas up to date.
  await page.evaluate(() => void window.changesOnRedraw());
  await pilot.advance(20);
  await page.evaluate(watchUploads);
  await pilot.press('Space');
  for (let i = 0; i < 3; i++) await pilot.advance(4);
  const { uploads, differences, stale } = await page.evaluate(() => {
    const uploads = [...window.uploads];
    const patched = window.readPicture();
    const gui = window.tenthGate.scene.getTextureByName('gui');
    // The game turns the texture's own `update` off.
    Object.getPrototypeOf(gui).update.call(gui, true, true);
    const differences = window.readPicture().filter((value, i) => value !== patched[i]).length;
    // A patch dithers a gradient, and smooths an edge that it cuts, a little differently.
    return { uploads, differences, stale: window.changesOnRedraw().filter((change) => change > 3).length };
  });
  expect(uploads.length).toBeGreaterThan(0);
  expect([uploads.filter((share) => share > 0.05), differences, stale]).toEqual([[], 0, 0]);
});

test('the mech behind a boss is a pale rim round a dark shape, frame after frame', async ({ pilot, page }) => {
  await pilot.open('seed=round9&boss=carrier&invulnerable&bot=random');
  await pilot.until(({ tick, enemies: [boss], player: { x, z } }) => tick > 300 && Math.hypot(x - boss.x, z - boss.z - 3.2) < 1, {
    step: 3,
  });
  const shares = () =>
    page.evaluate(() => {
      const { state, toScreen } = window.tenthGate;
      const colors = window.colorsRound(window.readPicture(), toScreen(state().player.x, state().player.z, 1.2), 20);
      const isRim = (color) => window.greyOf(color) > 170 && color[2] > color[0] + 25;
      const isInside = (color) => window.greyOf(color) < 70 && color[2] > color[1];
      return [isRim, isInside].map((is) => colors.filter(is).length / colors.length);
    });
  const [rim, inside] = await shares();
  expect(rim).toBeGreaterThan(0.05);
  expect(inside).toBeGreaterThan(rim * 1.5);
  expect(await shares()).toEqual([rim, inside]);
});

for (const quality of ['high', 'low']) {
  test(`on ${quality} quality the mech is far brighter in greyscale than the floor round it`, async ({ pilot, page }) => {
    await enter(pilot, { quality }, { sector: 3, room: 11, kind: 'boss', forcedBoss: 'TURRET' });
    await pilot.advance(30);
    const { mech, floor } = await page.evaluate(() => {
      const pixels = window.readPicture();
      const { x, z } = window.tenthGate.state().player;
      const greyAt = (point) => {
        const greys = window.colorsRound(pixels, point, 5).map(window.greyOf);
        return greys.reduce((sum, grey) => sum + grey) / greys.length;
      };
      const { toScreen } = window.tenthGate;
      return { mech: greyAt(toScreen(x, z, 2)), floor: Math.max(...[-3, 3].map((aside) => greyAt(toScreen(x + aside, z, 0)))) };
    });
    expect(mech / floor).toBeGreaterThan(1.6);
  });

  test(`on ${quality} quality a boss takes each enemy colour that is picked, and the mech none`, async ({ pilot, page }) => {
    await page.setViewportSize({ width: 640, height: 360 });
    await enter(pilot, { quality }, { room: 11, kind: 'boss', forcedBoss: 'TURRET' });
    await pilot.advance(200);
    const seen = [];
    for (let picks = 0; picks < 3; picks++) {
      seen.push(await page.evaluate(colorsOfBossAndMech));
      await pilot.press('p');
      await press(pilot, 'settings', 'tab-display', 'enemyColor-more', 'back');
      await pilot.press('p');
    }
    expect(seen.map(([boss]) => boss)).toEqual(['red', 'yellow', 'blue']);
    expect(seen.map(([, mech]) => mech)).toEqual(Array(3).fill(seen[0][1]));
  });
}

/** Each with the ticks before and while it shows, the start of a line that runs east across its edge, and its least grey. */
const MARKS = {
  'a lock-on': ['sector=2&boss=kiln', 110, 135, { x: 1.5, z: -7.2 }, 175],
  'a blast': ['sector=2&boss=kiln', 110, 215, { x: 1.7, z: -7.5 }, 210],
  'a charge': ['sector=2&boss=CHASER', 120, 150, { x: -1.2, z: -2.2 }, 210],
  'a hazard': ['sector=2&room=5', 0, 30, { x: 0, z: -4 }, 210],
};

for (const [name, [query, before, shown, from, least]] of Object.entries(MARKS)) {
  test(`on a phone the mark of ${name} is far brighter in greyscale than the floor`, async ({ pilot, page }) => {
    await page.setViewportSize({ width: 844, height: 390 });
    await pilot.open(`seed=a1&invulnerable&${query}`);
    const brightest = () =>
      page.evaluate(({ x, z }) => {
        const pixels = window.readPicture();
        return Math.max(...Array.from({ length: 60 }, (_, i) => window.greyOf(window.colorAt(pixels, x + i * 0.03, z))));
      }, from);
    await pilot.advance(before, { draw: false });
    const floor = await brightest();
    await pilot.advance(shown - before, { draw: false });
    expect(floor).toBeLessThan(130);
    expect(await brightest()).toBeGreaterThan(least);
  });
}

const STRONG = 'twinLink,echo,splitBarrel,ricochet,boomerang,incendiary,seekerRounds,mimicDrone,bulletStorm,wideBlast';
const MANY_SHOTS = 'splitBarrel,splitBarrel,forkRounds,tailGun,boomerang,echo,bulletStorm,longBarrel,starburst';

for (const [weapon, give] of Object.entries({
  railgun: STRONG,
  rocketPod: STRONG,
  gravityMortar: STRONG,
  chargeLance: MANY_SHOTS,
  discThrower: `${MANY_SHOTS},twinLink,ricochet,discThrower,discThrower,discThrower`,
})) {
  test(`a strong build with the ${weapon} does not white the room out`, async ({ pilot, page }) => {
    await page.setViewportSize({ width: 640, height: 360 });
    await pilot.open(`seed=white&sector=2&room=8&objective=survive&invulnerable&bot=regular&weapon=${weapon}&give=${give}`);
    await pilot.advance(420, { draw: false });
    const whitest = await page.evaluate(() => {
      const shares = Array.from({ length: 12 }, () => {
        window.tenthGate.advance(13, { draw: false });
        const pixels = window.readPicture();
        let white = 0;
        for (let i = 0; i < pixels.length; i += 4) if (Math.min(pixels[i], pixels[i + 1], pixels[i + 2]) > 215) white++;
        return white / (pixels.length / 4);
      });
      return Math.max(...shares);
    });
    expect(whitest).toBeLessThan(0.025);
  });
}

test("melt keeps a dark edge under the mech's own fire", async ({ pilot, page }) => {
  await pilot.open(`seed=m5&sector=2&room=7&objective=survive&invulnerable&weapon=flamer&give=${MANY_SHOTS},twinLink,bigBore`);
  expect((await pilot.advance(100, { draw: false })).layout.id).toBe('furnace');
  const aim = await page.evaluate(() => window.tenthGate.toScreen(-2, -4, 1));
  await page.mouse.move(aim.x, aim.y);
  /** The red on the floor beyond the nearest trough, and the least on the way from there into it. */
  const reds = () =>
    page.evaluate(() => {
      const pixels = window.readPicture();
      const reds = Array.from({ length: 20 }, (_, i) => window.colorAt(pixels, -2, -3.7 - i * 0.04)[0]);
      return { floor: reds[0], edge: Math.min(...reds) };
    });
  const bare = await reds();
  await page.mouse.down();
  await pilot.advance(60, { draw: false });
  const burning = await reds();
  expect(burning.floor).toBeGreaterThan(bare.floor + 50);
  expect(burning.edge).toBeLessThan(burning.floor * 0.6);
});

test("a shell's mark by the wall ends where the floor does, and so does the pool that it leaves", async ({ pilot, page }) => {
  await pilot.open('seed=ny3&sector=2&boss=kiln&invulnerable&bot=regular');
  for (const [what, ticks] of Object.entries({ mark: 235, pool: 287 })) {
    const { layout } = await pilot.advance(ticks, { draw: false });
    const [inside, outside] = await page.evaluate(
      (wall) => {
        const pixels = window.readPicture();
        const rednessOf = ([red, green]) => red - green;
        const alongWall = Array.from({ length: 80 }, (_, i) => -0.5 - i * 0.04);
        return [0.5, -1].map((metres) => Math.max(...alongWall.map((z) => rednessOf(window.colorAt(pixels, wall + metres, z)))));
      },
      (-layout.width * CELL_METRES) / 2,
    );
    expect(inside, what).toBeGreaterThan(100);
    expect(outside, what).toBeLessThan(40);
  }
});

test("no pixel of a multisampled fight's light is below zero or not a number", async ({ pilot, page }) => {
  await page.setViewportSize(TINY.viewport);
  await pilot.open('seed=specks&sector=2&room=9&invulnerable&bot=regular');
  await pilot.advance(300);
  const { samples, brightest, faulty } = await page.evaluate(() => {
    window.drawInFull();
    const [pass] = window.tenthGate.scene.activeCamera._postProcesses.filter(Boolean);
    const { texture, width, height } = pass.inputTexture;
    const gl = document.getElementById('game').getContext('webgl2');
    const light = new Float32Array(width * height * 4);
    gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture._hardwareTexture.underlyingResource, 0);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.FLOAT, light);
    const sound = light.filter((value) => value >= 0 && value < Infinity);
    return { samples: pass.samples, brightest: sound.reduce((a, b) => Math.max(a, b)), faulty: light.length - sound.length };
  });
  expect([samples, brightest > 1, faulty]).toEqual([4, true, 0]);
});

test('meshes that skip their material leave the picture as it was', async ({ pilot, page }) => {
  await enter(pilot, { quality: 'high' });
  await page.setViewportSize(TINY.viewport);
  const { binds, differences } = await page.evaluate(() => {
    const { scene } = window.tenthGate;
    const binds = [];
    scene.getMaterialByName('worn metal').onBindObservable.add(() => binds[binds.length - 1]++);
    const read = () => binds.push(0) && window.readPicture();
    const quick = read();
    // A step after each mesh, such as the inspector's outline, sends all of them the long way.
    scene._afterRenderingMeshStage.push({ action() {} });
    return { binds, differences: read().filter((value, i) => value !== quick[i]).length };
  });
  expect(differences).toBe(0);
  expect(binds[0]).toBe(2);
  expect(binds[1]).toBeGreaterThan(10);
});

for (const [counts, smoothing] of [
  [[4], [4, false]],
  [[], [1, true]],
]) {
  test(`where half floats take [${counts}] samples, the best step uses ${counts[0] ? 'them' : 'FXAA'}`, async ({
    pilot,
    page,
  }) => {
    await page.addInitScript((counts) => {
      WebGL2RenderingContext.prototype.getInternalformatParameter = () => Int32Array.from(counts);
    }, counts);
    await pilot.open('seed=samples');
    const used = await page.evaluate(() => {
      const passes = window.tenthGate.scene.activeCamera._postProcesses.filter(Boolean);
      return [passes[0].samples, passes.some(({ name }) => name.startsWith('anti-aliasing'))];
    });
    expect(used).toEqual(smoothing);
  });
}

test('the lowest quality step has no pass but a stretch, and a plain material', async ({ pilot, page }) => {
  await enter(pilot, { quality: 'low' });
  const drawn = await page.evaluate(() => {
    const { scene } = window.tenthGate;
    return [
      scene.getMeshByName('standard').material.name,
      ...scene.activeCamera._postProcesses.flatMap((pass) => pass?.name ?? []),
    ];
  });
  expect(drawn).toEqual(['plain metal', 'stretch from 0.75']);
});

test('every room shows its own walls, cover and pits, whatever the room before it lacked', async ({ pilot, page }) => {
  await pilot.open('seed=pieces&invulnerable');
  const [shown, laidOut] = [[], []];
  for (let room = 1; room <= 10; room++) {
    await pilot.until(`(state) => state.room === ${room}`, { bot: 'expert' });
    await pilot.advance(1);
    const { layout } = await pilot.advance(1);
    const plan = readFileSync(new URL(`../../assets/rooms/dock/${layout.id}.txt`, import.meta.url), 'utf8').replace(/;.*/g, '');
    const cells = (symbol) => plan.split(symbol).length - 1;
    laidOut.push({ walls: cells('#'), cover: cells('='), hasPit: cells('o') > 0 });
    shown.push(
      await page.evaluate(() => {
        const count = (piece) => {
          const mesh = window.tenthGate.scene.getMeshByName(`sector 1 ${piece}`);
          return mesh.isVisible ? mesh.thinInstanceCount : 0;
        };
        return { walls: count('wall') + count('wallTop'), cover: count('cover'), hasPit: count('brink') > 0 };
      }),
    );
  }
  for (const piece of ['walls', 'cover', 'hasPit'])
    expect(
      laidOut.some((room, i) => i > 0 && room[piece] && !laidOut[i - 1][piece]),
      `a room that brings ${piece}`,
    ).toBe(true);
  expect(shown).toEqual(laidOut);
});

test('what a moment shows does not depend on the frames that were drawn before it', async ({ pilot: watched }) => {
  const query = 'seed=pieces&room=4&bot=expert&invulnerable';
  const shownBy = ({ page }) =>
    page.evaluate(() => {
      const game = window.tenthGate;
      for (let frame = 0; frame < 3; frame++) game.advance(0);
      const meshes = game.scene.meshes.filter(({ isVisible, name }) => isVisible && !/effects|decals|debris|casing/.test(name));
      return [
        ...meshes.map(({ name, thinInstanceCount }) => `${name} × ${thinInstanceCount}`),
        ...game.controls().map(({ name, text, x, y }) => `${name} "${text}" at ${Math.round(x)}, ${Math.round(y)}`),
      ].sort();
    });
  await watched.open(query);
  const fresh = await watched.inNewTab();
  for (let ticks = 2400; ticks <= 19_200; ticks += 2400) {
    await watched.page.evaluate(() => {
      for (let frame = 0; frame < 40; frame++) window.tenthGate.advance(60);
    });
    await fresh.open(query);
    await fresh.advance(ticks, { draw: false });
    expect(await shownBy(watched), `after ${ticks} ticks`).toEqual(await shownBy(fresh));
  }
  expect((await watched.state()).sector).toBe(2);
});

test('the far works go with the lowest quality step and come back, while the floor stays', async ({ pilot, page }) => {
  await enter(pilot, { quality: 'low' });
  const shown = async () => {
    await pilot.advance(0);
    await pilot.advance(0);
    return page.evaluate(() =>
      ['floor', 'tower'].map((piece) => window.tenthGate.scene.getMeshByName(`sector 1 ${piece}`).isVisible),
    );
  };
  expect(await shown()).toEqual([true, false]);
  await pilot.press('p');
  for (const name of ['settings', 'tab-display', 'quality-less']) await pilot.click(name);
  expect(await shown()).toEqual([true, true]);
});

for (const sector of [1, 2]) {
  test(`on low quality sector ${sector} stands in haze, not in a black void`, async ({ pilot, page }) => {
    await enter(pilot, { quality: 'low' }, { sector });
    await pilot.advance(30);
    const beside = await page.evaluate(() => {
      const pixels = window.readPicture();
      return Array.from({ length: 100 }, (_, i) => window.greyOf(window.colorsRound(pixels, { x: 3, y: 100 + i * 2 }, 0)[0]));
    });
    expect(beside.sort((a, b) => a - b)[25]).toBeGreaterThan(20);
  });
}

for (const [reducedFlashes, lights] of [
  ['off', 2],
  ['on', 1],
]) {
  test(`with reduced flashes ${reducedFlashes}, a shot leaves ${lights} moving lights`, async ({ pilot, page }) => {
    await enter(pilot, { reducedFlashes });
    await page.mouse.move(400, 100);
    await page.mouse.down();
    await pilot.until(({ shots }) => shots > 0, { step: 1 });
    const mood = await page.evaluate(() => {
      const { scene } = window.tenthGate;
      const { program } = scene.getMeshByName('standard').subMeshes[0].effect.getPipelineContext();
      const gl = scene.getEngine()._gl;
      return [...gl.getUniform(program, gl.getUniformLocation(program, 'mood'))];
    });
    expect(mood[2]).toBe(lights);
  });
}

test('changes in far corners of the GUI are each redrawn, and leave the same picture as all of it', async ({ pilot, page }) => {
  await page.setViewportSize({ width: 1024, height: 576 });
  // Mashing changes the fuel bar on the left and the weapon slots on the right.
  await pilot.open('seed=bars&boss=TURRET&invulnerable&bot=random&give=flak,rocketPod');
  await pilot.advance(600);
  await page.evaluate(watchUploads);
  const { passes, differences } = await page.evaluate(() => {
    const passes = Array.from({ length: 20 }, () => {
      window.uploads.length = 0;
      window.tenthGate.advance(30);
      return window.uploads.length;
    });
    return { passes, differences: window.changesOnRedraw().filter((change) => change > 8).length };
  });
  expect([Math.max(...passes) > 1, differences]).toEqual([true, 0]);
});

test.describe('at a door', () => {
  test.beforeEach(async ({ pilot, page }) => {
    await pilot.open('seed=bench&invulnerable&bot=expert');
    await pilot.until(({ phase }) => phase === 'exits');
    await pilot.until(({ player, exits }) => exits.some(({ x, z }) => Math.hypot(x - player.x, z - player.z) < 2), { step: 1 });
    await page.evaluate(watchUploads);
    await page.evaluate(() => {
      while (window.tenthGate.state().room === 1) window.tenthGate.advance(1);
      window.tenthGate.setBot(null);
    });
  });

  test('the HUD catches up within five frames, and none of them uploads a fifth of it', async ({ page }) => {
    const { shares, room } = await page.evaluate(() => ({
      shares: Array.from({ length: 5 }, () => {
        window.uploads.length = 0;
        window.tenthGate.advance(1);
        return window.uploads.reduce((sum, share) => sum + share, 0);
      }),
      room: window.tenthGate.scene.getTextureByName('gui').getControlByName('room').text,
    }));
    expect(room).toBe('ROOM 2/10');
    expect(Math.max(...shares)).toBeLessThan(0.2);
  });

  test('a script is told the new HUD at once', async ({ pilot }) => {
    expect(await pilot.text('room')).toBe('ROOM 2/10');
    expect(await pilot.control('exit-1-text')).toBeUndefined();
  });
});

test('outlined text that changes leaves nothing of its outline behind', async ({ pilot, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await pilot.open('seed=bars&room=2&invulnerable');
  const inked = await page.evaluate(() => {
    const gui = window.tenthGate.scene.getTextureByName('gui');
    const label = gui.getControlByName('parts-count');
    return ['W', ' '].map((text) => {
      Object.assign(label, { text, source: text, shownLines: [text] });
      window.tenthGate.advance(0);
      const { left, top, height } = label._currentMeasure;
      return window.readGui({ left: left - 1, top, width: 1, height }).some((value) => value > 0);
    });
  });
  expect(inked).toEqual([true, false]);
});

/** Walks, and then gives the GUI's alpha at one point of each named control. */
async function alphasAfterWalking(pilot, [x, z, ticks], names, pointOf) {
  await pilot.holdKeys(x, z);
  await pilot.advance(ticks);
  const gui = await pilot.page.evaluateHandle(() => window.tenthGate.scene.getTextureByName('gui'));
  const measures = await gui.evaluate((gui, names) => names.map((name) => gui.getControlByName(name)._currentMeasure), names);
  return pilot.page.evaluate(
    (points) => points.map(([left, top]) => window.readGui({ left, top, width: 1, height: 1 })[3]),
    measures.map(pointOf),
  );
}

test("the boss's bar turns faint while the mech is behind it, and the mech's own bars do not", async ({ pilot, page }) => {
  await page.setViewportSize({ width: 667, height: 375 });
  await pilot.open('seed=look&sector=3&boss=panopticon&invulnerable');
  const besideText = ({ left, top, width, height }) => [left + width / 2 + 50, top + height / 2 - 3];
  const alphasAfter = (...walk) => alphasAfterWalking(pilot, walk, ['boss-bar', 'hull-bar'], besideText);
  expect(await alphasAfter(0, 1, 60)).toEqual([255, 255]);
  const [boss, hull] = await alphasAfter(-1, 1, 420);
  expect([boss < 200, hull]).toEqual([true, 255]);
  expect(await alphasAfter(0, -1, 60)).toEqual([255, 255]);
});

test("a boss room's door gets its sign when the boss is dead", async ({ pilot }) => {
  await pilot.open('seed=look&boss=TURRET&invulnerable');
  await pilot.advance(600);
  expect(await pilot.text('radio-text')).toBeUndefined();
  expect(await pilot.control('exit-1')).toBeUndefined();
  await pilot.until(({ phase }) => phase === 'exits', { bot: 'expert', step: 5 });
  expect(await pilot.control('exit-1-text')).toBeDefined();
});

test('a lesson turns faint while the mech is behind it', async ({ pilot, page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await pilot.open('seed=look&invulnerable');
  const overText = ({ left, top, width }) => [left + width / 2, top + 3];
  const alphaAfter = async (...walk) => (await alphasAfterWalking(pilot, walk, ['lesson'], overText))[0];
  expect(await alphaAfter(1, 0, 10)).toBe(0x99);
  expect(await alphaAfter(0, 1, 150)).toBeLessThan(0x40);
  expect(await alphaAfter(0, -1, 60)).toBe(0x99);
});

/** A room in which nothing shoots back, so that only the mech can turn a button faint. */
async function openRange(pilot) {
  await pilot.open();
  await press(pilot, 'custom', 'range', 'fire');
  await pilot.advance(200, { draw: false });
}

const besideIcon = ({ left, top, height }) => [left + 5, top + height / 2];

test("the core system's button turns faint while the mech is behind it", async ({ pilot, page }) => {
  await page.setViewportSize({ width: 960, height: 540 });
  await openRange(pilot);
  const alphaAfter = async (...walk) => (await alphasAfterWalking(pilot, walk, ['system'], besideIcon))[0];
  expect(await alphaAfter(0, 0, 10)).toBe(0x88);
  expect(await alphaAfter(1, -1, 420)).toBeLessThan(0x40);
  expect(await alphaAfter(-1, 0, 90)).toBe(0x88);
});

/** The whole metres of the floor that are seen nearest to a point of the screen. */
function placeBehind(point) {
  const places = Array.from({ length: 41 * 41 }, (_, i) => ({ x: (i % 41) - 20, z: Math.floor(i / 41) - 20 }));
  const gapOf = ({ x, z }) => {
    const seen = window.tenthGate.toScreen(x, z, 1);
    return Math.hypot(seen.x - point.x, seen.y - point.y);
  };
  return places.sort((a, b) => gapOf(a) - gapOf(b))[0];
}

test.describe('on a phone', () => {
  test.use(phone(844, 390));

  test('only the button that the mech is behind turns faint', async ({ pilot }) => {
    await openRange(pilot);
    const alphas = async () => {
      await pilot.holdKeys(0, 0);
      await pilot.touchOnce({ x: 100, y: 320 });
      return alphasAfterWalking(pilot, [0, 0, 2], ['system', 'weapon'], besideIcon);
    };
    expect(await alphas()).toEqual([0x88, 0x66]);
    const place = await pilot.page.evaluate(placeBehind, await pilot.centre('system'));
    await pilot.walkTo(place, ({ player }) => Math.hypot(player.x - place.x, player.z - place.z) < 0.9);
    const [system, weapon] = await alphas();
    expect([system < 0x40, weapon]).toEqual([true, 0x66]);
  });

  test("a button turns faint while a boss's shots pass behind it", async ({ pilot }) => {
    await pilot.open('seed=look&sector=3&boss=panopticon&invulnerable');
    await pilot.advance(200, { draw: false });
    await pilot.touchOnce({ x: 100, y: 320 });
    const alphas = [];
    for (let i = 0; i < 300 && alphas.length < 3; i++) {
      const [alpha] = await alphasAfterWalking(pilot, [0, 0, 12], ['system'], besideIcon);
      if (alpha !== alphas.at(-1)) alphas.push(alpha);
    }
    expect(alphas.map((alpha) => (alpha < 0x40 ? 'faint' : alpha))).toEqual([0x88, 'faint', 0x88]);
  });

  test("a boss's warnings are solid, but turn faint where its shots pass", async ({ pilot, page }) => {
    await pilot.open('seed=look&sector=3&boss=legion&invulnerable');
    const alphas = new Set();
    for (let i = 0; i < 300 && alphas.size < 2; i++) {
      await pilot.advance(12);
      const alpha = await page.evaluate(
        () => window.tenthGate.scene.getTextureByName('gui').getControlByName('telegraph-label-plate')?.alpha,
      );
      if (alpha) alphas.add(alpha);
    }
    expect(alphas).toEqual(new Set([1, 0.3]));
  });
});
