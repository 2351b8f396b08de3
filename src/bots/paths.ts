import type { Room, View } from '../sim/view';

/** What a bot goes round. A mech that hovers crosses pits and melt, but no barricade or cache. */
export function pathsFor({ player, room }: View): Room['paths'] {
  return player.hovers
    ? room.gridOf(({ stopsShots, shunned, prop }) => stopsShots ?? (shunned && prop !== undefined))
    : room.paths;
}
