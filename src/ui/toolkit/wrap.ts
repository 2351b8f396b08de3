const WIDE = /[\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef]/;
const NEVER_STARTS_LINE = /^[\s、。，．：；！？）」』》〉】…％%,.:;!?)[·+-]/;
const NEVER_ENDS_LINE = /[（「『《〈【(+]$/;
/** A short aside, a number with its unit or measure word, and in Chinese a quoted name, and a figure's name with its gain. */
const KEPT_TOGETHER =
  /\([^)]{1,9}\)|（[^）]{1,7}）|「[^」]{1,7}」|\p{Script=Han}{1,4}(?= [+-]\d)|\d (?:(?:m\/s|ms|m|s|MB|damage)\b|公尺|\p{Script=Han})/gu;
/** It would look lost on a line of its own. */
const LONE_CHARACTER = /^\p{Script=Han}。?$/u;
/** An English word, and then a word or a figure too short for a line of its own. */
const SHORT_ENDING = /^[!-~]+ (?:[!-~]{1,7}|[\d.]{1,4} [ms]\.?)$/;

/** The items of a list such as `dmg 9 · range 8 m`, each with the dot after it. A dot within brackets makes no list. */
const ITEMS = /.*? · (?![^(（]*[)）])|.+/gsu;

/** A character with its accents, skin tones and whatever is joined to it. `Intl.Segmenter` is missing before Firefox 125. */
const LETTERS = /\p{RI}{2}|.(?:[\p{M}\p{Emoji_Modifier}]|\u200d.)*/gsu;

/** The pieces between which a line may break: at spaces, and between Chinese characters, but never beside the wrong punctuation. */
function piecesOf(text: string): string[] {
  const pieces: string[] = [];
  const kept = [...text.matchAll(KEPT_TOGETHER)];
  for (const { 0: segment, index } of text.matchAll(LETTERS)) {
    const last = pieces.at(-1);
    const mayBreak =
      last === undefined ||
      ((last.endsWith(' ') || WIDE.test(last.slice(-1)) || WIDE.test(segment.charAt(0))) &&
        !NEVER_STARTS_LINE.test(segment) &&
        !NEVER_ENDS_LINE.test(last) &&
        !kept.some((found) => index > found.index && index < found.index + found[0].length));
    if (mayBreak) pieces.push(segment);
    else pieces[pieces.length - 1] = last + segment;
  }
  if (LONE_CHARACTER.test(pieces.at(-1) ?? '')) pieces.push(pieces.splice(-2).join(''));
  return pieces;
}

const textOf = (parts: readonly string[]): string => parts.join('').trimEnd();

/** Breaks text into lines that `fits` accepts. An item too long for any line breaks into pieces, and such a piece, as a seed may be, into letters. */
export function wrapText(text: string, fits: (line: string) => boolean): string[] {
  if (fits(text)) return [text];
  const parts = (text.match(ITEMS) ?? [])
    .flatMap((item) => (fits(item.trimEnd()) ? item : piecesOf(item)))
    .flatMap((piece) => (fits(piece.trimEnd()) ? piece : (piece.match(LETTERS) ?? [])));
  let line: string[] = [];
  const lines = [line];
  for (const part of parts) {
    if (line.length > 0 && !fits(textOf([...line, part]))) {
      line = [];
      lines.push(line);
    }
    line.push(part);
  }
  // A short last word takes the one before it down, unless that would leave a word alone above.
  const above = lines.at(-2) ?? [];
  const ending = textOf([...above.slice(-1), ...line]);
  if (above.length > 2 && SHORT_ENDING.test(ending) && fits(ending)) line.unshift(...above.splice(-1));
  return lines.map(textOf);
}

/** The text if it fits, and otherwise as many of its first letters as fit with an ellipsis. */
export function cutText(text: string, fits: (line: string) => boolean): string {
  if (fits(text)) return text;
  let kept = '';
  for (const [letter] of text.matchAll(LETTERS)) {
    if (!fits(`${kept}${letter}…`)) break;
    kept += letter;
  }
  return `${kept}…`;
}
