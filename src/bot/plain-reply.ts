import type { Reply } from './reply.js';

/** A reply that is one sentence or two. */
export function plainReply(text: string): Reply {
  return { blocks: [{ kind: 'text', text }] };
}
