/** The outline of a game-icons.net icon: SVG path data in a 512 × 512 box. */
declare module 'icon:*' {
  const path: string;
  export default path;
}
