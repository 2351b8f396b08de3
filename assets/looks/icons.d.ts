/** An icon of the game-icons set, as an SVG path. See `gameIcons` in scripts/sitePlugins.ts. */
declare module '~icons/game-icons/*' {
  const path: string;
  export default path;
}
