export type Rgb = readonly [red: number, green: number, blue: number];

/** From 0xRRGGBB to channels of 0 to 1. */
export function rgb(hex: number): Rgb {
  return [(hex >> 16) / 255, ((hex >> 8) & 255) / 255, (hex & 255) / 255];
}

export function css(hex: number, alpha = 1): string {
  return `rgba(${hex >> 16},${(hex >> 8) & 255},${hex & 255},${alpha})`;
}
