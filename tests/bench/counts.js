// The measurements that are counts rather than times. The benchmark prints them, and the browser suite checks them.
import { gzipSync } from 'node:zlib';

/** Everything fetched until the first room is drawn and has its sound, gzipped whether or not it was sent so. */
export async function download(pilot) {
  const bodies = [];
  pilot.page.on('response', (response) => bodies.push(response.body()));
  await pilot.open('seed=bench');
  const sound = pilot.page.waitForResponse(/bankWorker/);
  await pilot.press('d');
  await sound;
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  return { bytes, requests: bodies.length };
}

/** The most draw calls in any sampled frame, and the shaders compiled after loading. */
export async function drawing(pilot) {
  const result = { rooms: 0, bosses: 0, shaders: 0 };
  await pilot.page.addInitScript(() => {
    const { compileShader } = WebGL2RenderingContext.prototype;
    window.compiled = 0;
    WebGL2RenderingContext.prototype.compileShader = function (shader) {
      window.compiled++;
      compileShader.call(this, shader);
    };
  });
  for (const [kind, query] of [
    ['rooms', 'sector=3&room=8'],
    ...['turret', 'chaser', 'carrier'].map((boss) => ['bosses', `boss=${boss}`]),
  ]) {
    await pilot.open(`seed=bench&bot=expert&invulnerable&${query}`);
    const { calls, compiled } = await pilot.page.evaluate(() => {
      const game = window.tenthGate;
      const loaded = window.compiled;
      const calls = Array.from({ length: 25 }, () => game.advance(160) ?? game.counts().drawCalls);
      return { calls: Math.max(...calls), compiled: window.compiled - loaded };
    });
    result[kind] = Math.max(result[kind], calls);
    result.shaders += compiled;
  }
  const swarm = await pilot.page.evaluate(() => {
    const game = window.tenthGate;
    const loaded = window.compiled;
    // Compared before the first tick: by then the shots have killed and lit different things, which are drawn too.
    const [few, many] = [200, 2000].map((shots) => {
      game.swarm({ enemies: 100, shots });
      game.advance(0);
      if (game.state().shots !== shots) throw new Error(`The swarm lacks its ${shots} shots`);
      return game.counts().drawCalls;
    });
    const most = Math.max(...Array.from({ length: 50 }, () => game.advance(40) ?? game.counts().drawCalls));
    return { few, many, most, compiled: window.compiled - loaded };
  });
  const shaders = result.shaders + swarm.compiled;
  return { ...result, swarm: swarm.most, swarmOf200: swarm.few, swarmOf2000: swarm.many, shaders };
}

function trackAudioNodes() {
  const { connect, disconnect } = AudioNode.prototype;
  window.audioNodes = new Set();
  AudioNode.prototype.connect = function (...to) {
    window.audioNodes.add(this);
    return connect.apply(this, to);
  };
  AudioNode.prototype.disconnect = function (...from) {
    window.audioNodes.delete(this);
    return disconnect.apply(this, from);
  };
}

/** Babylon frees a disposed mesh's effect in three steps: a timer, the end of the next frame, and another timer. */
async function finishDisposals() {
  await new Promise((done) => setTimeout(done, 10));
  window.tenthGate.advance(0);
  await new Promise((done) => setTimeout(done, 10));
}

function countObjects() {
  const { scene, controls, counts } = window.tenthGate;
  const owners = [scene, scene.getEngine(), ...scene.getNodes(), ...scene.materials, ...scene.textures];
  return {
    meshes: scene.meshes.length,
    geometries: scene.geometries.length,
    materials: scene.materials.length,
    textures: scene.getEngine().getLoadedTexturesCache().length,
    observers: owners.flatMap(Object.values).reduce((sum, value) => sum + (value?.observers?.length ?? 0), 0),
    controls: controls().length,
    audioNodes: window.audioNodes.size,
    havok: counts().havok.join(' '),
  };
}

/** The bytes in use, and those less the code that the engine compiles as functions grow hot. */
async function weighHeap(devtools) {
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  const chunks = [];
  const keep = ({ chunk }) => chunks.push(chunk);
  devtools.on('HeapProfiler.addHeapSnapshotChunk', keep);
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  devtools.off('HeapProfiler.addHeapSnapshotChunk', keep);
  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const fields = snapshot.meta.node_fields;
  const codeType = snapshot.meta.node_types[0].indexOf('code');
  let code = 0;
  for (let i = 0; i < nodes.length; i += fields.length) if (nodes[i] === codeType) code += nodes[i + fields.indexOf('self_size')];
  return { heap: usedSize, data: usedSize - code };
}

/** Object counts and the heap at the end of a first room, and at the same moment after 10 and 20 restarts of 10 rooms each. */
export async function leaks(pilot) {
  const { page } = pilot;
  await page.addInitScript(trackAudioNodes);
  await pilot.open('seed=bench&invulnerable');
  const devtools = await page.context().newCDPSession(page);
  const restart = async () => {
    await page.keyboard.press('p');
    await page.keyboard.press('r');
    await pilot.advance(0);
    await pilot.click('confirm');
  };
  const measure = async () => {
    await restart();
    await pilot.clearRoom();
    await page.evaluate(finishDisposals);
    await page.waitForFunction(
      () => window.audioNodes.size > 0 && [...window.audioNodes].every((node) => node.loop !== false),
      null,
      { polling: 100 },
    );
    return { objects: await page.evaluate(countObjects), ...(await weighHeap(devtools)) };
  };
  const first = await measure();
  let middle;
  let rooms = 0;
  for (let run = 0; run < 20; run++) {
    if (run === 10) middle = await measure();
    await restart();
    rooms += await page.evaluate(() => {
      const game = window.tenthGate;
      game.setBot('expert');
      for (let room = 1; room <= 10; room++) {
        game.advance(150);
        while (game.state().room === room) game.advance(100, { draw: false });
      }
      return game.state().room - 1;
    });
  }
  return { rooms, first, middle, last: await measure() };
}
