/** Unicode's stream-safe limit (UAX #15): no real text has more combining marks in a row. */
const MAX_MARKS = 30;
/** Half-width voicing marks are letters until NFKC turns them into combining marks. */
const LONG_RUN = new RegExp(`[\\p{M}ﾞﾟ]{${MAX_MARKS}}(?=[\\p{M}ﾞﾟ])`, 'gu');

/**
 * `String.normalize` in linear time. The built-in sorts each run of combining marks by insertion,
 * which is quadratic, so a longer run is normalised 30 marks at a time.
 */
export function normalize(text: string, form: 'NFC' | 'NFKC' = 'NFC'): string {
  if (text.length <= MAX_MARKS) return text.normalize(form);
  let normal = '';
  let from = 0;
  for (const run of text.matchAll(LONG_RUN)) {
    const to = run.index + run[0].length;
    normal += text.slice(from, to).normalize(form);
    from = to;
  }
  return normal + text.slice(from).normalize(form);
}
