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

interface RichText {
  type: 'rich_text';
  elements: { elements: { type: string; text?: string; name?: string }[] }[];
}

type Block = { block_id?: string } & (
  | { type: 'section' | 'header'; text: Text }
  | { type: 'context'; elements: Text[] }
  | { type: 'actions'; elements: Button[] }
  | { type: 'table'; rows: (RichText | { type: 'raw_text'; text: string })[][] }
  | RichText
);

export interface Body {
  text?: string;
  blocks?: Block[];
  response_type?: string;
  replace_original?: boolean;
  delete_original?: boolean;
  thread_ts?: string;
}

function demand(condition: unknown, rule: string) {
  if (!condition) throw new Refused('invalid_blocks', 400, rule);
}

const within = (text: string, most: number) => text.length >= 1 && text.length <= most;

function textsOf({ blocks = [] }: Body) {
  return blocks.flatMap((block) => {
    if (block.type === 'context') return block.elements;
    return 'text' in block ? [block.text] : [];
  });
}

function richElementsOf({ blocks = [] }: Body) {
  return blocks
    .flatMap((block) => (block.type === 'table' ? block.rows.flat() : [block]))
    .flatMap((part) => (part.type === 'rich_text' ? part.elements : []))
    .flatMap(({ elements }) => elements);
}

export const buttonsOf = ({ blocks = [] }: Body) =>
  blocks.flatMap((block) => (block.type === 'actions' ? block.elements : []));

export function checkMessage(body: Body, maxBlocks = 50) {
  const { text = '', blocks = [] } = body;
  demand(within(text, 4000), 'top-level text');
  demand(blocks.length <= maxBlocks, 'too many blocks');
  demand(blocks.filter(({ type }) => type === 'table').length <= 1, 'more than one table');
  demand(
    richElementsOf(body).every(
      ({ text, name }) => (text ?? name) && (text ?? name)?.isWellFormed(),
    ),
    'rich text',
  );
  demand(
    textsOf(body).every((one) => within(one.text, 3000) && one.text.isWellFormed()),
    'block text',
  );
  for (const block of blocks) {
    if (block.type === 'header') demand(block.text.text.length <= 150, 'header over 150');
    if (block.type === 'table') {
      const { rows } = block;
      demand(rows.length <= 100 && rows.every((row) => row.length <= 20), 'table size');
      demand(
        rows.flat().every((cell) => cell.type !== 'raw_text' || cell.text !== ''),
        'empty cell',
      );
    }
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
  if (richElementsOf(body).some(({ type }) => !['text', 'emoji'].includes(type))) return true;
  const parsed = textsOf(body).filter(({ type }) => type === 'mrkdwn');
  const texts: Text[] = [{ type: 'mrkdwn', text: body.text ?? '' }, ...parsed];
  return texts.some(({ text, verbatim }) => MENTION.test(text) || (!verbatim && /@\w/.test(text)));
}

export const unescaped = (text: string) =>
  text.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&');

/** The text as the client shows it. Markup that the client would act on disappears, or is named. */
export function readBlocks({ blocks = [], text = '' }: Body) {
  const read = ({ type, text, emoji = true }: Text) => {
    const active = text.replace(/<[^>]*>/g, '[active]');
    if (type === 'mrkdwn') return unescaped(active.replace(/[*_~`]/g, ''));
    return unescaped(emoji ? active.replace(/:([\p{L}\w+-]+):/gu, '[emoji $1]') : active);
  };
  const readRich = (block: RichText) =>
    richElementsOf({ blocks: [block] })
      .map(({ text, name }) => text ?? `[emoji ${name}]`)
      .join('');
  const lines = blocks.flatMap((block) => {
    if (block.type === 'rich_text') return [readRich(block)];
    if (block.type !== 'table') return textsOf({ blocks: [block] }).map(read);
    return block.rows.map((row) =>
      row.map((it) => ('text' in it ? it.text : readRich(it))).join(' '),
    );
  });
  return blocks.length > 0 ? lines.join('\n') : unescaped(text);
}
