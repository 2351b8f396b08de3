// What a link or a flag means by a name. It does not depend on the current language, so a link is the same for everyone.
import { CATALOG, checkGifts } from '../sim/catalog';
import { inEveryLanguage } from './i18n';

const GEAR = [CATALOG.weapons, CATALOG.upgrades, CATALOG.systems].flatMap(Object.keys);

const plain = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]/g, '');

const namesOf = (id: string): string[] => [id, ...inEveryLanguage(`${id}.name`), ...inEveryLanguage(`${id}.callsign`)];

/** Finds a choice by its id or a name that the game shows for it, whatever the letter case, spaces and hyphens. */
function finderOf<T extends string>(choices: readonly T[]): (text: string) => T | undefined {
  const ids = new Map(choices.flatMap((id) => namesOf(id).map((name) => [plain(name), id])));
  return (text) => ids.get(plain(text));
}

export function choiceNamed<T extends string>(choices: readonly T[], text: string): T | undefined {
  return finderOf(choices)(text);
}

/** Commas part a list of gear. So do spaces, unless they are within one name. */
export function giftsNamed(text: string): ReturnType<typeof checkGifts> {
  const find = finderOf(GEAR);
  const idsIn = (piece: string): string | string[] => find(piece) ?? piece.split(/\s+/).map((word) => find(word) ?? word);
  return checkGifts(text.normalize('NFKC').split(/[,、]/).flatMap(idsIn).filter(Boolean));
}
