/**
 * GLSL that the shapes call. Both kinds of noise lie round 0; `noise` has 4 to 32 cells to the unit, and `grit` 16 to 128.
 * `warn` lays the line of a warning over a shape, given the metres to its middle. Its white core shows in greyscale.
 */
export const SHAPE_HELPERS = `
float edge(float value, float limit) { return ease(limit + 0.025, limit - 0.025, value); }
void warn(float metres, inout float a, inout float hot, inout float ink) {
  float dark = ease(0.2, 0.16, metres);
  a = max(a * (1.0 - dark), ease(0.135, 0.07, metres)); hot = 0.75 * ease(0.09, 0.0, metres); ink = max(ink, 0.8 * dark);
}
float noise(vec2 place) { return textureLod(grain, place, 0.0).g - 0.5; }
float grit(vec2 place) { return textureLod(grain, place, 0.0).b - 0.5; }
float puffs(float drift) { return 0.2 - 2.0 * abs(noise(p * 0.2 + vHeading * 9.0 + drift)); }
vec3 burn(vec3 color, float heat) { return mix(color * (0.3 + 0.7 * ease(0.1, 0.55, heat)), color.b > color.r ? vec3(0.5, 0.85, 1.0) : vec3(1.0, 0.75, 0.25), ease(0.6, 1.0, heat)); }`;

/**
 * Each shape is GLSL that sets `a` (coverage), and optionally `hot` (white core), `ink` (dark outline) and `tint`.
 * It reads `p` (-1 to 1; y runs along the sprite), `r`, `t` (the sprite's progress), `aspect` and `vSize` (half its width in metres).
 * `vMetres` is the place in the room along the same axes, so that neighbours share one pattern; `vHeading` gives each its own.
 */
export const SHAPES = {
  glow: 'a = max(1.0 - r, 0.0); a *= a; hot = a * a * a * 0.6;',
  streak:
    'float nose = max((p.y - 1.0) * aspect + 1.0, 0.0);' +
    'a = max(1.0 - length(vec2(p.x, nose)), 0.0) * ease(-1.0, 0.6, p.y); hot = ease(0.5, 0.9, a);',
  beam: 'a = 1.0 - abs(p.x); hot = ease(0.6, 0.9, a); a *= a * 1.3;',
  sight: 'a = ease(1.0, 0.25, abs(p.x)); hot = (0.45 + 0.55 * t) * ease(0.5, 0.1, abs(p.x));',
  fire:
    'float heat = 1.05 - r * r + 1.3 * puffs(t * 0.1) - t * 0.25; a = max(0.8 * ease(0.28, 0.4, heat), 0.4 * (1.0 - r)) * ease(1.0, 0.9, r);' +
    'tint = burn(tint, heat - t * 0.25); hot = 0.5 * ease(1.1, 1.4, heat);',
  flames:
    'float rise = p.y * 0.5 + 0.5; float licks = noise(vMetres * vec2(0.34, 0.12) - vec2(0.0, t * 0.4)) - abs(noise(vMetres * vec2(0.2, 0.08) - vec2(0.5, t * 0.17)));' +
    'float heat = 0.95 - r * r * 0.55 - rise * 0.5 + licks * 1.7 - 0.35 * (1.0 - alpha);' +
    'a = max(0.75 * ease(0.3, 0.42, heat), 0.3 * (1.0 - rise)) * ease(1.0, 0.75, r); tint = burn(tint, heat); alpha = sqrt(alpha);',
  corona:
    'float lick = grit(vec2(turn * 0.3183, r * 0.15 - t * 0.04)); a = ease(0.94, 0.92, r - lick * 0.08) * ease(0.85, 0.93, r + lick * 0.04);',
  wave:
    'float ahead = p.y * 0.5 + 0.5; float d = length(vec2(p.x * 0.75, ahead));' +
    'a = ease(0.3, 0.97, d) * ease(1.0, 0.94, d) * ease(0.0, 0.35, ahead * 1.2 - abs(p.x)); hot = ease(0.85, 0.97, d);',
  cut:
    'float behind = t * 2.6 - fract(turn * 0.15915); float edgeOn = ease(0.9, 0.0, behind) * ease(0.0, 0.02, behind) * ease(0.0, 0.12, fract(turn * 0.15915));' +
    'a = edgeOn * ease(0.98 - 0.55 * edgeOn, 0.97, r) * ease(1.0, 0.97, r); hot = edgeOn * ease(0.88, 0.96, r);',
  cracks:
    'float spoke = turn * 1.1141 + 0.7 * grit(p * 0.06); vec2 own = fract(sin(floor(spoke + vec2(0.0, 0.5)) * 12.9 + 1.0) * 43.7);' +
    'float split = ease(0.012, -0.012, abs(fract(spoke) - 0.5) * r - 0.034 * (1.0 - r)) * ease(0.0, 0.1, 0.65 + 0.35 * own.x - r);' +
    'a = max(split, ease(0.024, 0.006, abs(r * cos(fract(spoke + 0.5) * 0.9 - own.y) - 0.2 - 0.35 * own.y)));' +
    'tint = mix(vec3(1.0, 0.62, 0.15), tint, ease(0.03, 0.14, t));',
  chain:
    'float link = p.y * aspect * 0.4 + t; float ahead = abs(fract(link) - 0.5) * 5.0; float loop = abs(length(vec2(p.x, max(ahead - 0.8, 0.0))) - 0.55);' +
    'float d = min(loop, length(vec2(p.x, max(1.5 - ahead, 0.0)))); a = ease(0.3, 0.12, d); ink = ease(0.48, 0.3, d);',
  contact: 'a = ease(1.0, 0.25, r); a *= a;',
  ring: 'a = ease(0.55 + 0.35 * t, 0.95, r) * ease(1.0, 0.95, r); a *= a;',
  ramparts:
    'float side = (fract(turn * 0.95493) - 0.5) * 1.0472; float d = max(abs(r * cos(side) - 0.78) - 0.06, abs(r * sin(side)) - 0.32);' +
    'a = edge(d, 0.0); ink = 0.7 * edge(d, 0.05);',
  vanes:
    'float off = abs(r - 0.83); float d = max(off - 0.12, abs(fract(turn * 1.27324 - off * 3.0 + t) - 0.5) * 0.65 - 0.08);' +
    'a = edge(d, 0.0); ink = 0.7 * edge(d, 0.045);',
  spikes:
    'float d = max(0.7 - r, r - 0.75 - 0.25 * max(1.0 - abs(fract(turn * 1.90986) - 0.5) * 3.2, 0.0));' +
    'a = edge(d, 0.0); ink = 0.7 * edge(d, 0.045) * ease(1.0, 0.97, r);',
  stripes:
    'float d = abs(r - 0.83) - 0.08; a = edge(d, 0.0) * ease(0.3, 0.2, abs(fract(turn * 2.54648 + r * 3.0) - 0.5)); ink = 0.9 * edge(d, 0.035);',
  smoke:
    'float body = 1.0 - r + 0.9 * puffs(t * 0.05); a = ease(0.15, 0.55 + 0.3 * t, body) * ease(1.0, 0.8, r); tint *= 0.5 + body;',
  scorch: 'a = ease(0.95, 0.15, r * (1.15 + 0.9 * noise(vec2(turn * 0.3183, r * 0.1) + vHeading * 9.0))) * ease(1.0, 0.85, r);',
  flare: 'a = max(1.0 - sqrt(abs(p.x)) - sqrt(abs(p.y)) + 0.25, 0.0) * 2.0 * ease(1.0, 0.7, r); hot = ease(0.6, 1.4, a);',
  bar: 'a = step(p.y * 0.5 + 0.5, t); ink = 0.8;',
  outline: 'a = edge(abs(r - 0.94), 0.045);',
  orb: 'a = edge(r, 0.54) + 0.35 * max(1.0 - r, 0.0); hot = edge(r, 0.3); ink = edge(r, 0.7);',
  dart: 'float d = abs(p.x) + abs(p.y); a = edge(d, 0.72); hot = edge(d, 0.4); ink = edge(d, 0.97);',
  danger:
    'float hatch = step(0.5, fract((p.x + p.y) * 3.0)); a = 0.1 + 0.1 * hatch + 0.3 * edge(r, t * 0.95); ink = 0.25;' +
    'warn(abs((1.0 - r) * vSize - 0.11), a, hot, ink); alpha *= ease(0.0, 0.03, (1.0 - r) * vSize);',
  dangerBox:
    'float rim = min((1.0 - abs(p.x)), (1.0 - abs(p.y)) * aspect); float hatch = step(0.5, fract((p.x + p.y * aspect) * 1.5)); ink = 0.25;' +
    'a = 0.1 + 0.12 * hatch + 0.32 * step(abs(p.x), t); warn(abs(rim * max(vSize, 0.7) - 0.11), a, hot, ink);',
  limit: 'warn(abs((1.0 - r) * vSize - 0.2), a, hot, ink);',
  lockOn:
    'float arm = min(abs(p.x), abs(p.y)); float bow = max(abs(r - 0.72), 0.3 - arm);' +
    'warn(min(bow, max(arm, abs(r - 0.72) - 0.16)) * vSize, a, hot, ink);',
  flow:
    'vec2 q = vec2(p.x, p.y * aspect - t); float crust = sin(q.x * 4.0 + sin(q.y * 3.0) * 1.7) * sin(q.y * 2.6 + sin(q.x * 5.0 + t) * 1.3);' +
    'a = ease(0.5, 0.0, abs(crust)) * ease(1.0, 0.7, abs(p.x)); hot = 0.25 * ease(0.12, 0.0, abs(crust));',
  surf:
    'float foam = grit(vMetres * vec2(0.12, 0.035) - vec2(0.0, t * 0.035)) + 0.12 * sin(vMetres.y * 1.4 - t * 1.4);' +
    'a = (0.4 + 0.5 * ease(0.0, 0.08, foam)) * ease(1.0, 0.85, abs(p.x) - foam * 0.6) * ease(1.0, 0.93, max(abs(p.x), abs(p.y))); hot = 0.5 * ease(0.02, 0.2, foam);',
  chevrons: 'a = step(0.7, fract((p.y * aspect + abs(p.x) * 0.6) * 0.8 - t));',
  dial: 'a = max(edge(abs(r - 0.97), 0.025), max(edge(abs(r - 0.86), 0.055) * step(fract(1.25 - turn * 0.15915), t), 0.13 * edge(r, 0.97)));',
  timer:
    'float aside = 1.0 + turn / 1.5708; float track = edge(abs(aside), 0.8); ink = 0.6 * track * edge(abs(r - 0.9), 0.08);' +
    'a = track * edge(abs(r - 0.9), 0.05) * (0.15 + 0.85 * step(abs(aside), 0.8 * t));',
  bubble:
    'vec2 q = p * 4.2 / (1.0 + sqrt(max(1.0 - r * r, 0.0))); vec2 pitch = vec2(1.0, 1.732);' +
    'vec2 one = abs(mod(q, pitch) - pitch * 0.5); vec2 two = pitch * 0.5 - one; vec2 cell = dot(one, one) < dot(two, two) ? one : two;' +
    'float seam = ease(0.42, 0.5, max(cell.x, dot(cell, pitch) * 0.5));' +
    'a = edge(r, 0.97) * (0.04 + 0.4 * seam * r * r + 0.6 * ease(0.8, 1.0, r) * r); hot = 0.3 * ease(0.9, 1.0, r);',
  lane:
    'float chevron = step(0.62, fract((p.y * aspect + abs(p.x) * 0.8) * 0.6 - t * 1.5)); ink = 0.22;' +
    'a = 0.1 + 0.25 * chevron + 0.28 * step(p.y * 0.5 + 0.5, t); warn(abs((1.0 - abs(p.x)) * vSize - 0.11), a, hot, ink);',
  reticle:
    'float arm = min(abs(p.x), abs(p.y)); hot = 0.25;' +
    'a = max(edge(abs(r - 0.72), 0.05) * step(0.2, arm), edge(arm, 0.045) * step(0.5, r) * step(r, 1.0));',
  spawn:
    'float d = abs(p.x) + abs(p.y); a = max(edge(abs(d - 0.92), 0.06) * step(0.14, min(abs(p.x), abs(p.y))), 0.55 * edge(d, t * 0.75));',
  arrows: 'a = step(0.55, fract((p.y * aspect + abs(p.x) * 0.7) * 1.1 - t)) * step(abs(p.x), 0.9) * ease(-1.0, 0.6, p.y);',
  pointer: 'a = edge(abs(r - 0.7), 0.03) * 0.55 + step(0.76, p.y) * edge(abs(p.x) * 1.1 + p.y, 0.99);',
  ray: 'a = edge(abs(p.x), 0.55) + 0.3 * (1.0 - abs(p.x)); hot = edge(abs(p.x), 0.25); ink = edge(abs(p.x), 0.75);',
  molten:
    'float crust = sin(p.x * 9.0 + sin(p.y * 7.0 + t) * 1.6) * sin(p.y * 8.0 + sin(p.x * 6.0 - t) * 1.6); ink = edge(r, 1.0) * 0.7;' +
    'a = edge(r, 0.95) * (0.2 + 0.55 * ease(0.25, 0.0, abs(crust)));',
  rim: 'float d = abs(r - 0.89); a = edge(d, 0.035); hot = 0.55 * edge(d, 0.015); ink = edge(d, 0.085);',
  slag:
    'vec2 q = vec2(p.x, p.y * aspect) / t; float ragged = 0.16 * sin(q.x * 1.9 + q.y * 1.3) + 0.11 * sin(q.y * 3.1 - q.x * 2.7);' +
    'float d = min(1.0 - abs(p.x), (1.0 - abs(p.y)) * aspect) / t + ragged; ink = ease(1.15, 0.6, d); a = 0.05 * ink + 0.5 * ease(0.4, 0.0, abs(d - 1.0));',
  frost:
    'float tip = 0.58 + 0.42 * abs(fract(turn * 1.1141) * 2.0 - 1.0) * (0.8 + 0.2 * sin(turn * 3.0)) + 0.03 * sin(turn * 29.0);' +
    'a = edge(r, tip - 0.06) * (0.2 + 0.5 * ease(tip - 0.3, tip - 0.06, r)); hot = 0.4 * ease(tip - 0.14, tip - 0.06, r);',
  saw: 'a = edge(r, 0.72 + 0.26 * fract(turn * 1.273 + t * 9.0)) * (0.25 + 0.75 * step(0.55, r)); hot = 0.5 * step(0.72, r);',
  well:
    'float swirl = turn + r * 4.7 + t * 7.3; float arms = 0.5 + 0.5 * sin(swirl * 3.0); ink = ease(0.4, 0.15, r);' +
    'a = ease(1.0, 0.6, r) * (0.06 + 0.15 * arms + 0.45 * ease(0.0, 0.1, grit(vec2(swirl * 0.15915, r * 0.12)) + 0.3 * arms - 0.25)) * (1.0 - ink);',
} as const;

export type SpriteShape = keyof typeof SHAPES;
export const SHAPE_NAMES = Object.keys(SHAPES) as SpriteShape[];

/** What is spilt, burnt or frozen onto the floor ends where the floor does. */
export const STAINS: readonly SpriteShape[] = ['scorch', 'cracks', 'corona', 'frost', 'molten', 'rim'];
/** What shows an area of effect ends at the room's sides, but crosses cover and pits. */
export const AREAS: readonly SpriteShape[] = ['danger', 'limit', 'well'];
