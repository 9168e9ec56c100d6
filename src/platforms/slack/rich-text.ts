import type {
  KnownBlock,
  RichTextBlock,
  RichTextElement,
  RichTextText,
  TableBlock,
} from '@slack/web-api';
import type { Table } from '../../bot/reply.js';
import { cellText, rowLines } from '../shared/row-lines.js';

/** `:完了:` or `:+1::skin-tone-2:`, but no part of 23:00-7:00. */
const EMOJI = /:((?:(?=[\d_+-]{0,32}\p{L})[\p{L}\p{N}_+-]{1,64}|[+-]1|100)(?:::skin-tone-\d)?):/u;

/** Slack reads no markup, link or mention in these, so nothing is escaped. */
function elementsOf(text: string, style?: RichTextText['style']): RichTextElement[] {
  return text.split(EMOJI).flatMap((part, at): RichTextElement[] => {
    if (at % 2 === 1) return [{ type: 'emoji', name: part }];
    return part === '' ? [] : [{ type: 'text', text: part, style }];
  });
}

function blockOf(elements: RichTextElement[]): RichTextBlock {
  return { type: 'rich_text', elements: [{ type: 'rich_text_section', elements }] };
}

export function richText(text: string, style?: RichTextText['style']): RichTextBlock {
  return blockOf(elementsOf(text, style));
}

export function nativeTable({ columns, rows }: Table): TableBlock {
  const titles = columns.map(({ title }) => title);
  return {
    type: 'table',
    column_settings: columns.map(({ align }) => (align ? { align } : { is_wrapped: true })),
    rows: [titles, ...rows].map((row) =>
      columns.map((_, at) => {
        const text = cellText(row[at] ?? '');
        return EMOJI.test(text) ? richText(text) : { type: 'raw_text', text };
      }),
    ),
  };
}

/** A line for each row, since a message holds only one native table. */
export function tableAsLines(table: Table): KnownBlock {
  const { header, lines } = rowLines(table);
  const rows = lines.flatMap(({ figures, subject, isStressed, others }) => [
    ...elementsOf('\n'),
    ...(figures ? [...elementsOf(figures, { code: true }), ...elementsOf(' ')] : []),
    ...elementsOf(subject, isStressed ? { bold: true } : undefined),
    ...elementsOf(others && `　${others}`),
  ]);
  return blockOf([...elementsOf(header || ' ', { italic: true }), ...rows]);
}
