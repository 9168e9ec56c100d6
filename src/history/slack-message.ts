const HUMAN_SUBTYPES = new Set<unknown>([
  undefined,
  'file_share',
  'me_message',
  'thread_broadcast',
]);

/** Whether a Slack message, live or in an export, is a member's own and no bot's or system's. */
export function isFromMember(message: {
  subtype?: unknown;
  user?: unknown;
  bot_id?: unknown;
}): boolean {
  const { subtype, user, bot_id: bot } = message;
  return HUMAN_SUBTYPES.has(subtype) && Boolean(user) && user !== 'USLACKBOT' && !bot;
}

const ENTITIES: Record<string, string> = { '&amp;': '&', '&lt;': '<', '&gt;': '>' };

/** Slack escapes these three characters, and no others. */
export function decodeEntities(text: string): string {
  return text.replace(/&(?:amp|lt|gt);/g, (entity) => ENTITIES[entity]);
}
