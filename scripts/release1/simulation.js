// What release 1's frozen file exports.
export { Game } from '#release/sim/run/game';
