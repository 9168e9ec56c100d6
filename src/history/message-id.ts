const NUMERIC = /^(\d{1,35})(?:\.\d+)?$/;

/**
 * An id in a form that sorts from old to new byte by byte. Discord's ids and Slack's timestamps
 * are numbers, so the count of their digits goes first.
 */
export function sortableId(id: string): string {
  return (NUMERIC.exec(id)?.[1].length.toString(36) ?? '~') + id;
}
