import fc from 'fast-check';
import { expect, test } from 'vitest';
import { paginate } from '../../src/bot/pages.js';
import type { Block } from '../../src/bot/reply.js';
import { PLATFORM, place } from '../../src/platforms/terminal/channel.js';
import { atOnce } from '../../src/support/work.js';
import { holding, openBot, textOf } from './harness.js';

const withoutFooters = (pages: Block[][]) =>
  pages.length === 1 ? pages[0] : pages.flatMap((page) => page.slice(0, -1));
const visibleOf = (text: string) => text.replace(/\s/g, '');
const rowsOf = (blocks: readonly Block[]) =>
  blocks.flatMap((block) => ('rows' in block ? block.rows : []));

test('every page fits, and together they hold every row and character', () => {
  const text = fc.string({
    unit: fc.constantFrom('あ', 'a', ' ', '\n', '👨‍👩‍👧', '𠮷'),
    maxLength: 500,
    size: 'max',
  });
  const cell = fc.string({ unit: fc.constantFrom('あ', 'a'), maxLength: 8 });
  const block = fc.oneof(
    fc.record({ kind: fc.constantFrom('text' as const, 'heading' as const), text }),
    fc
      .array(fc.tuple(cell, cell), { maxLength: 250, size: 'max' })
      .map((rows): Block => ({ kind: 'table', columns: [{ title: 'a' }, { title: 'b' }], rows })),
  );
  const proseOf = (blocks: Block[]) => blocks.flatMap((each) => ('text' in each ? each.text : []));
  fc.assert(
    fc.property(
      fc.array(block, { maxLength: 5 }),
      fc.integer({ min: 100, max: 900 }),
      (blocks, size) => {
        const pages = atOnce(paginate(blocks, holding(size), 'en'));
        expect(pages.every(holding(size).fits)).toBe(true);
        const kept = withoutFooters(pages);
        expect(rowsOf(kept)).toEqual(rowsOf(blocks));
        expect(visibleOf(proseOf(kept).join(''))).toBe(visibleOf(proseOf(blocks).join('')));
        for (const piece of proseOf(kept)) expect(piece).toMatch(/^(?:[あa \n]|👨‍👩‍👧|𠮷)*$/u);
      },
    ),
  );
});

test('a row or a character larger than a page is still shown whole', () => {
  const piled = `a${'\u0301'.repeat(500)}`;
  const table: Block = { kind: 'table', columns: [{ title: 'T' }], rows: [['x'], [piled], ['y']] };
  const pages = atOnce(paginate([table], holding(120), 'en'));
  expect(pages.every(holding(120).fits)).toBe(true);
  expect(visibleOf(textOf(withoutFooters(pages)))).toBe(`T-xT:${piled}T-y`);
});

test('a picture goes on the first page, or is said to be too large', () => {
  const picture: Block = { kind: 'picture', name: 'a.png', alt: '', bytes: Buffer.alloc(9) };
  const blocks: Block[] = [{ kind: 'text', text: 'あ'.repeat(300) }, picture];
  expect(atOnce(paginate(blocks, holding(120), 'en'))[0]).toContain(picture);
  const textOnly = {
    fits: (page: readonly Block[]) => !page.includes(picture),
    buttonIdLength: 100,
  };
  expect(textOf(atOnce(paginate(blocks, textOnly, 'en')).flat())).toContain('a.png is too large');
});

test('the buttons lead through a long /tag and back', async () => {
  const { type, press, everyPage } = await openBot();
  const text = '吾輩は猫である。名前はまだ無い。'.repeat(40);
  const first = await type(`tag ${text}`);
  const pages = await everyPage(first);
  expect(first.text).toContain(`Page 1 of ${pages.length}`);
  expect(pages.flatMap(({ blocks }) => rowsOf(blocks).map(([surface]) => surface)).join('')).toBe(
    text,
  );
  const back = await press(pages[1], 'Previous');
  expect(back).toMatchObject({ text: first.text, answer: { replaces: true } });
});

test('a random answer keeps its pages while the channel talks on', async () => {
  const { bot, channel, type, press } = await openBot({ capacity: holding(120) });
  const first = await type('markov generate count:10');
  for (let n = 0; n < 50; n++) {
    await bot.observe(PLATFORM, {
      kind: 'message',
      message: channel.add('bob', `今日は${n}回寝た`),
    });
  }
  expect((await press(await press(first, 'Next'), 'Previous')).text).toBe(first.text);
});

test('and in another process, by its seed', async () => {
  const [one, other] = [
    await openBot({ capacity: holding(120) }),
    await openBot({ capacity: holding(120) }),
  ];
  const first = await one.type('markov generate count:10');
  expect((await other.press(first, 'Next')).text).toBe((await one.press(first, 'Next')).text);
});

test.for(['deleted', 'barred'])('no page shows a word that has since been %s', async (how) => {
  const { bot, channel, type, everyPage } = await openBot();
  const messages = [channel.add('bob', 'ヌヌ'), channel.add('bob', 'ヌヌだ')];
  for (const message of messages) await bot.observe(PLATFORM, { kind: 'message', message });
  const first = await type('ngram 1 unit:word top:1000');
  const laterPages = async () =>
    (await everyPage(first))
      .slice(1)
      .map(({ blocks }) => textOf(blocks))
      .join();
  expect(await laterPages()).toContain('ヌヌ');

  const ids = messages.map(({ id }) => id);
  if (how === 'barred') await type('markov block ヌヌ');
  else await bot.observe(PLATFORM, { kind: 'messages-deleted', within: place.channel, ids });
  expect(await laterPages()).not.toContain('ヌヌ');
});
