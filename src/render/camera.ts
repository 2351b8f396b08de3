import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera';
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.pure';
import type { Scene } from '@babylonjs/core/scene';
import type { Vec } from '../sim/core/math/vector';
import type { Room } from '../sim/view';

/** The part of the screen that the floor may use, in CSS pixels. */
export interface Playfield {
  readonly screenWidth: number;
  readonly screenHeight: number;
  /** Whether the room's long side runs up the screen. */
  readonly upright: boolean;
  readonly top: number;
  readonly bottom: number;
  readonly left: number;
  readonly right: number;
  /** Tighter sides for the floor's far half, where the HUD stands beside it. */
  readonly farLeft: number;
  readonly farRight: number;
}

export interface ScreenPoint {
  x: number;
  y: number;
}

/** The ground that the screen shows, in metres from the room's middle. */
export interface Sight {
  readonly west: number;
  readonly east: number;
  readonly south: number;
  readonly north: number;
}

const PITCH = (56 * Math.PI) / 180;
const SIN = Math.sin(PITCH);
const COS = Math.cos(PITCH);
/** How much shorter the floor looks up the screen than across it. */
export const FLOOR_FORESHORTENING = SIN;
const DISTANCE = 62;
const NEAR = 3;
/** How far past the floor's side a mech in a near corner is seen: it is wider than its collider, and leans out with height. */
const OVERHANG_METRES = 1.15;
/** The title screen's shot: where its mech stands south of the room, and where the camera is from there. */
const CLOSE_UP = { beyondEdge: 4.5, back: 8.2, height: 3.3, lookAt: 1.25, metresShown: 3.5 } as const;
const FAR = 160;
/** The close-up looks to the horizon, so its ground simply ends behind the room. */
const CLOSE_UP_SIGHT: Sight = { west: -39, east: 39, south: -23, north: 39 };
/** Metres above the floor between which a sector's ground lies. */
const GROUND_HEIGHTS = [-9.5, 0];
/** A page that leaves the room little space would otherwise show ground without end. */
const MAX_SIGHT_METRES = 100;
/** What shake can bring into sight. */
const SHAKE_METRES = 2;

/** The fixed, tilted camera. On an upright screen it stands at the west wall, so the room's long side runs up the screen. */
export class RoomCamera {
  readonly camera: TargetCamera;
  /** The floor directions that point right and up on the screen. */
  readonly right: Vec = { x: 1, z: 0 };
  readonly up: Vec = { x: 0, z: 1 };
  /** Where the title screen's mech stands, while that is the shot. */
  closeUp: Vec | null = null;
  /** Replaced by each fit. */
  sight = CLOSE_UP_SIGHT;
  private readonly projection = new Matrix();
  private readonly centre: ScreenPoint = { x: 0, y: 0 };
  private readonly screen: ScreenPoint = { x: 1, y: 1 };
  /** CSS pixels per metre at one metre from the lens. */
  private focal = 1;

  constructor(scene: Scene) {
    this.camera = new TargetCamera('room camera', Vector3.Zero(), scene);
    this.camera.minZ = NEAR;
    this.camera.maxZ = FAR;
  }

  fit(field: Playfield, { width, depth }: Room): void {
    const { upright } = field;
    this.closeUp = null;
    Object.assign(this.right, upright ? { x: 0, z: -1 } : { x: 1, z: 0 });
    Object.assign(this.up, upright ? { x: 1, z: 0 } : { x: 0, z: 1 });
    this.camera.position.set(-this.up.x * DISTANCE * COS, DISTANCE * SIN, -this.up.z * DISTANCE * COS);
    this.camera.setTarget(Vector3.Zero());

    const halfAcross = (upright ? depth : width) / 2;
    const halfAlong = (upright ? width : depth) / 2;
    const above = (halfAlong * SIN) / (DISTANCE + halfAlong * COS);
    const toNearEdge = DISTANCE - halfAlong * COS;
    const below = (halfAlong * SIN) / toNearEdge;
    // Each of these half widths of the picture must lie between its own sides.
    const spans = [
      { half: halfAcross / toNearEdge, left: field.left, right: field.right },
      { half: halfAcross / DISTANCE, left: field.farLeft, right: field.farRight },
      { half: (halfAcross + OVERHANG_METRES) / toNearEdge, left: 0, right: field.screenWidth },
    ];
    this.focal = Math.min(
      (field.bottom - field.top) / (above + below),
      ...spans.flatMap((one) => spans.map((other) => (one.right - other.left) / (one.half + other.half))),
    );
    const leftmost = Math.max(...spans.map(({ half, left }) => left + half * this.focal));
    const rightmost = Math.min(...spans.map(({ half, right }) => right - half * this.focal));
    this.centre.x = Math.max(leftmost, Math.min(rightmost, field.screenWidth / 2));
    this.centre.y = (field.top + field.bottom + (above - below) * this.focal) / 2;
    this.screen.x = field.screenWidth;
    this.screen.y = field.screenHeight;
    this.sight = this.findSight();
    this.shift(0, 0);
  }

  /** Shows the title screen's mech in the middle of the field, with the room behind it. */
  fitCloseUp(field: Omit<Playfield, 'upright' | 'farLeft' | 'farRight'>, { depth }: Room): void {
    const z = -depth / 2 - CLOSE_UP.beyondEdge;
    this.closeUp = { x: 0, z };
    this.sight = CLOSE_UP_SIGHT;
    this.camera.position.set(0, CLOSE_UP.height, z - CLOSE_UP.back);
    this.camera.setTarget(new Vector3(0, CLOSE_UP.lookAt, z));
    this.focal = (Math.min(field.bottom - field.top, (field.right - field.left) * 0.92) * CLOSE_UP.back) / CLOSE_UP.metresShown;
    Object.assign(this.centre, { x: (field.left + field.right) / 2, y: (field.top + field.bottom) / 2 });
    Object.assign(this.screen, { x: field.screenWidth, y: field.screenHeight });
    this.shift(0, 0);
  }

  /** Slides the picture by some CSS pixels, for shake. Aiming ignores it. */
  shift(x: number, y: number): void {
    const { focal, centre, screen } = this;
    const depth = FAR / (FAR - NEAR);
    const offsetX = (2 * (centre.x + x)) / screen.x - 1;
    const offsetY = 1 - (2 * (centre.y + y)) / screen.y;
    // biome-ignore format: one row of the matrix a line
    Matrix.FromValuesToRef(
      (2 * focal) / screen.x, 0, 0, 0,
      0, (2 * focal) / screen.y, 0, 0,
      offsetX, offsetY, 2 * depth - 1, 1,
      0, 0, -2 * NEAR * depth, 0,
      this.projection,
    );
    this.camera.freezeProjectionMatrix(this.projection);
  }

  toScreen(point: Vec, height: number): ScreenPoint {
    const across = point.x * this.right.x + point.z * this.right.z;
    const along = point.x * this.up.x + point.z * this.up.z;
    const scale = this.focal / (DISTANCE + along * COS - height * SIN);
    return { x: this.centre.x + across * scale, y: this.centre.y - (along * SIN + height * COS) * scale };
  }

  /** Writes the point at `height` above the floor that lies under a screen point. */
  toFloor(out: Vec, point: ScreenPoint, height: number): Vec {
    const u = (point.x - this.centre.x) / this.focal;
    const v = Math.min(1, (this.centre.y - point.y) / this.focal);
    const along = (v * (DISTANCE - height * SIN) - height * COS) / (SIN - v * COS);
    const across = u * (DISTANCE + along * COS - height * SIN);
    out.x = this.right.x * across + this.up.x * along;
    out.z = this.right.z * across + this.up.z * along;
    return out;
  }

  private findSight(): Sight {
    const corners = [0, this.screen.x].flatMap((x) => [0, this.screen.y].map((y) => ({ x, y })));
    const seen = corners.flatMap((corner) => GROUND_HEIGHTS.map((height) => this.toFloor({ x: 0, z: 0 }, corner, height)));
    const reach = (axis: keyof Vec, sign: number): number =>
      sign * Math.min(MAX_SIGHT_METRES, Math.max(...seen.map((point) => sign * point[axis])) + SHAKE_METRES);
    return { west: reach('x', -1), east: reach('x', 1), south: reach('z', -1), north: reach('z', 1) };
  }
}
