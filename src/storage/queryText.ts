/** A link's query, with escapes for what a chat would take for emphasis or a sentence's end, and so drop from a seed. */
export function queryText(query: URLSearchParams): string {
  return String(query).replace(/\*|[._-]$/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}
