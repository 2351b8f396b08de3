import type { Model } from '../models/model';
import type { Pass, Rig } from '../models/rig';

/** Builds a rig under one branch of the scene's tree. The stage flushes every rig so made, once a frame. */
export type RigMaker = (name: string, model: Model, passes?: readonly Pass[]) => Rig;
