type Rgb = readonly [red: number, green: number, blue: number];

/** From 0xRRGGBB to channels of 0 to 1. */
export function rgb(hex: number): Rgb {
  return [(hex >> 16) / 255, ((hex >> 8) & 255) / 255, (hex & 255) / 255];
}

/** A colour as light, which adds and multiplies truly. */
export function linear(hex: number, strength = 1): Rgb {
  const [red, green, blue] = rgb(hex);
  return [red * red * strength, green * green * strength, blue * blue * strength];
}
