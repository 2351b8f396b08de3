// The swarm as a Babylon tutorial would write it: a mesh and a PhysicsAggregate for each enemy and each shot.
// It does less than the game: no GUI, effects, damage or pathfinding. Its shapes are coarse, its materials are shared,
// and its shots bounce for ever without meeting each other, so none is ever made or disposed.
import { ArcRotateCamera } from '@babylonjs/core/Cameras/arcRotateCamera';
import { Engine } from '@babylonjs/core/Engines/engine';
import { HemisphericLight } from '@babylonjs/core/Lights/hemisphericLight';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial';
import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder';
import { CreateCapsule } from '@babylonjs/core/Meshes/Builders/capsuleBuilder';
import { CreateGround } from '@babylonjs/core/Meshes/Builders/groundBuilder';
import { CreateSphere } from '@babylonjs/core/Meshes/Builders/sphereBuilder';
import { PhysicsShapeType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin';
import { HavokPlugin } from '@babylonjs/core/Physics/v2/Plugins/havokPlugin';
import { PhysicsAggregate } from '@babylonjs/core/Physics/v2/physicsAggregate';
import '@babylonjs/core/Physics/joinedPhysicsEngineComponent';
import { Scene } from '@babylonjs/core/scene';
import HavokPhysics from '@babylonjs/havok';
import wasmUrl from '@babylonjs/havok/lib/esm/HavokPhysics.wasm?url';
import { SWARM } from '../../../src/app/swarmScene';
import { Random } from '../../../src/sim/core/math/random';

const [ROOM_WIDTH, ROOM_DEPTH] = [30.4, 17.6];
const [BODIES, SHOTS] = [1, 2];
const random = new Random('baseline');
const engine = new Engine(document.querySelector('canvas'), true);
const scene = new Scene(engine);
scene.enablePhysics(Vector3.Zero(), new HavokPlugin(false, await HavokPhysics({ locateFile: () => wasmUrl })));
new ArcRotateCamera('camera', -Math.PI / 2, 0.6, 32, Vector3.Zero(), scene);
new HemisphericLight('light', Vector3.Up(), scene);
CreateGround('floor', { width: ROOM_WIDTH, height: ROOM_DEPTH }, scene);

for (const side of [-1, 1]) {
  for (const [x, z, width, depth] of [
    [side * (ROOM_WIDTH / 2 + 1), 0, 2, ROOM_DEPTH],
    [0, side * (ROOM_DEPTH / 2 + 1), ROOM_WIDTH + 4, 2],
  ]) {
    const wall = CreateBox('wall', { width, depth, height: 3 }, scene);
    wall.position.set(x, 1, z);
    new PhysicsAggregate(wall, PhysicsShapeType.BOX, { mass: 0, friction: 0 }, scene);
  }
}

function scatter(count, model, color, shape, options) {
  model.material = Object.assign(new StandardMaterial(model.name, scene), { diffuseColor: color });
  return Array.from({ length: count }, (_, i) => (i ? model.clone(model.name) : model)).map((mesh) => {
    mesh.position.set(random.range(-14, 14), 1, random.range(-8, 8));
    const aggregate = new PhysicsAggregate(mesh, shape, { friction: 0, ...options }, scene);
    aggregate.shape.filterMembershipMask = BODIES;
    aggregate.body.setMassProperties({ mass: options.mass, inertia: Vector3.Zero() });
    return aggregate;
  });
}

const capsule = CreateCapsule('enemy', { radius: 0.6, height: 2, tessellation: 8, capSubdivisions: 2 }, scene);
const enemies = scatter(SWARM.enemies, capsule, Color3.Red(), PhysicsShapeType.CAPSULE, { mass: 10, restitution: 0 });
const sphere = CreateSphere('shot', { diameter: 0.4, segments: 2 }, scene);
for (const { shape, body } of scatter(SWARM.shots, sphere, Color3.Yellow(), PhysicsShapeType.SPHERE, {
  mass: 0.01,
  restitution: 1,
})) {
  const heading = random.range(0, 2 * Math.PI);
  shape.filterMembershipMask = SHOTS;
  shape.filterCollideMask = BODIES;
  body.setLinearVelocity(new Vector3(Math.sin(heading) * 9, 0, Math.cos(heading) * 9));
}

const velocity = new Vector3();
scene.onBeforeRenderObservable.add(() => {
  for (const { body, transformNode } of enemies) {
    body.setLinearVelocity(velocity.set(-transformNode.position.x, 0, -transformNode.position.z).normalize().scaleInPlace(4));
  }
});
await scene.whenReadyAsync();

window.drawFrame = () => {
  engine.beginFrame();
  scene.render();
  engine.endFrame();
};
