import { Refused } from '../world.js';

/** Slack's rules, written apart from the adapter's own table so that each checks the other. */

interface Text {
  type: 'plain_text' | 'mrkdwn';
  text: string;
  emoji?: boolean;
  verbatim?: boolean;
}

interface Button {
  text: Text;
  action_id: string;
  value: string;
}

type Block =
  | { type: 'section' | 'header'; text: Text }
  | { type: 'context'; elements: Text[] }
  | { type: 'actions'; elements: Button[] };

export interface Body {
  text?: string;
  blocks?: Block[];
  response_type?: string;
  replace_original?: boolean;
  thread_ts?: string;
}

function demand(condition: unknown, rule: string) {
  if (!condition) throw new Refused('invalid_blocks', 400, rule);
}

const within = (text: string, most: number) => text.length >= 1 && text.length <= most;

function textsOf({ blocks = [] }: Body) {
  return blocks.flatMap((block) => {
    if (block.type === 'actions') return [];
    return block.type === 'context' ? block.elements : [block.text];
  });
}

export const buttonsOf = ({ blocks = [] }: Body) =>
  blocks.flatMap((block) => (block.type === 'actions' ? block.elements : []));

export function checkMessage(body: Body) {
  const { text = '', blocks = [] } = body;
  demand(within(text, 4000), 'top-level text');
  demand(blocks.length <= 50, 'more than 50 blocks');
  demand(
    textsOf(body).every((one) => within(one.text, 3000) && one.text.isWellFormed()),
    'block text',
  );
  for (const block of blocks) {
    if (block.type === 'header') demand(block.text.text.length <= 150, 'header over 150');
    if (block.type === 'context') demand(block.elements.length <= 10, 'context over 10');
    if (block.type === 'actions')
      demand(block.elements.length >= 1 && block.elements.length <= 25, 'actions');
  }
  const buttons = buttonsOf(body);
  demand(
    buttons.every(
      (b) => within(b.text.text, 75) && within(b.value, 2000) && within(b.action_id, 255),
    ),
    'button',
  );
  demand(
    new Set(buttons.map((button) => button.action_id)).size === buttons.length,
    'action_id used twice',
  );
}

export const MENTION = /<[!@][^>]+>/;

export function wouldPing(body: Body) {
  const parsed = textsOf(body).filter(({ type }) => type === 'mrkdwn');
  const texts: Text[] = [{ type: 'mrkdwn', text: body.text ?? '' }, ...parsed];
  return texts.some(({ text, verbatim }) => MENTION.test(text) || (!verbatim && /@\w/.test(text)));
}

export const unescaped = (text: string) =>
  text.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&');

/** The text as the client shows it. Markup that the client would act on disappears, or is named. */
export function readBlocks(body: Body) {
  const read = ({ type, text, emoji = true }: Text) => {
    if (type === 'plain_text') return emoji ? text.replace(/:([\w+-]+):/g, '[emoji $1]') : text;
    return text
      .split(/```\n?([\s\S]*?)\n?```/)
      .map((part, index) =>
        index % 2 ? part.replaceAll('\u200b', '') : part.replace(/[*_~`]/g, ''),
      )
      .join('');
  };
  return unescaped(
    textsOf(body)
      .map(read)
      .join('\n')
      .replace(/<[^>]*>/g, '[active]'),
  );
}
