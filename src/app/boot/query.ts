// A link's query, as it comes back from chat, mail and keyboards.

export const RUN_PARAMETERS = [
  'seed',
  'seed64',
  'challenge',
  'weapon',
  'system',
  'objective',
  'frame',
  'threat',
  'sector',
  'room',
  'boss',
  'give',
  'bot',
  'invulnerable',
  'scene',
  'bench',
];

/** Sites add these to shared links; they are nobody's mistake. */
export const TRACKING = /^(utm_.*|.*clid|igsh(id)?|mibextid|ref|si|v)$/;

/** All that Node's server takes for a request's headers. Past it, normalizing a run of accents would take seconds. */
export const MAX_QUERY_LENGTH = 16_384;

export const isTooLong = (search: string): boolean => search.length > MAX_QUERY_LENGTH;

/** Names are read in any letter case, without the `amp;` that a link gains in HTML, and after a second `?` if they are known. */
export function queryOf(search: string): URLSearchParams {
  if (isTooLong(search)) return new URLSearchParams();
  const isKnown = (name: string): boolean => name === 'lang' || RUN_PARAMETERS.includes(name) || TRACKING.test(name);
  const parted = search.replace(/\?(\w+)=/g, (text, name: string) => (isKnown(name.toLowerCase()) ? `&${name}=` : text));
  // A switch has no value, so the end of a sentence lands on its name.
  const nameOf = (name: string, value: string): string => (value ? name.toLowerCase() : tidy(name)).replace(/^(amp;)+/, '');
  return new URLSearchParams([...new URLSearchParams(parted)].map(([name, value]) => [nameOf(name, value), value]));
}

/** The game's own links hold none of these unescaped. */
const LINK_END = /[\s#<>"`[\]]|(?![!-~])\p{P}/u;
/** Nor do they end in one of these, though a typed link may. The look-behind keeps a long run of them quick to match. */
const CLOSING_MARKS = /(?<![.,;:!?'*_~)])[.,;:!?'*_~)]+$/;

/** The query of every link in a text. A link by itself keeps its last marks, as in an address bar. */
function searchesIn(text: string): string[] {
  const isAlone = /^[a-z?]\S*$/i.test(text.trim());
  const searches = text.split(LINK_END).flatMap((piece) => piece.match(/\?[\w&]+=.*/) ?? []);
  return isAlone ? searches : searches.map((search) => search.replace(CLOSING_MARKS, ''));
}

/** The query of a link to a run, from anywhere in a pasted text. Mail and chat sites wrap a link in one of their own, as a value. */
export function searchIn(text: string): string | undefined {
  const isOurs = (search: string): boolean =>
    isTooLong(search) || [...queryOf(search).keys()].some((name) => RUN_PARAMETERS.includes(name));
  const searches = searchesIn(text);
  return searches.find(isOurs) ?? searches.flatMap((search) => [...queryOf(search).values()].flatMap(searchesIn)).find(isOurs);
}

/** A value without capitals, full-width forms, spaces round it, or the end of the sentence that its link stood in. */
export function tidy(value: string): string {
  return value
    .normalize('NFKC')
    .toLowerCase()
    .trim()
    .replace(/(?<=[\p{L}\p{N}])[^\p{L}\p{N}]+$/u, '');
}
