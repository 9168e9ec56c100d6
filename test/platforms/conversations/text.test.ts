import { describe, expect, test } from 'vitest';
import { PNG, platforms, useCommunity } from '../support/community.js';
import { expectRow } from '../support/rows.js';

describe.each(platforms)('commands on a text on %s', (platform) => {
  const community = useCommunity(platform);

  test('/tag gives a table, in the language of the member', async () => {
    const { chat, alice } = community;
    const room = chat.addChannel();
    const english = await chat.command(room, alice, 'tag', { text: '猫が走った' });
    expect(english.onlyFor).toBeUndefined();
    expectRow(english, '走っ', 'verb', '走る', 'ハシッ');
    const japanese = await chat.command(room, chat.addMember('hanako', { locale: 'ja' }), 'tag', {
      text: '猫',
    });
    expectRow(japanese, '猫', '名詞');
  });

  test("/tag's buttons lead to the reading, the rivals and the lattice", async () => {
    const { chat, alice, bob } = community;
    const room = chat.addChannel();
    const answer = await chat.command(room, alice, 'tag', { text: '車で待つ' });
    expect((await chat.press(answer, 'Reading', bob)).text).toContain('くるまでまつ');
    expect((await chat.press(answer, 'Rivals', bob)).text).toContain('#2');
    const picture = await community.uploadFrom(() => chat.press(answer, 'Lattice', bob));
    expect(picture).toMatchObject({ room, onlyFor: undefined });
    expect(picture.bytes.toString('hex', 0, 4)).toBe(PNG);
  });

  test('a long answer has pages, which lose nothing', async () => {
    const { chat, alice } = community;
    const text = '吾輩は猫である。'.repeat(90);
    let page = await chat.command(chat.addChannel(), alice, 'tag', { text });
    const pages = [page];
    while (page.buttons.some(({ label }) => label.startsWith('Next'))) {
      page = await chat.press(page, 'Next', alice);
      pages.push(page);
    }
    expect(pages.length).toBeGreaterThan(2);
    expect(new Set(pages.map(({ id }) => id)).size).toBe(1);
    expect(pages.flatMap((one) => one.text.match(/^吾輩\s.*ワガハイ$/gm) ?? [])).toHaveLength(90);
  });

  test('the message action answers in the thread of its message', async () => {
    const { chat, alice, bob } = community;
    const thread = chat.addThread(chat.say(chat.addChannel(), alice, '質問です'));
    const answer = await chat.messageAction(chat.say(thread, alice, '雨が降る'), bob);
    expect(answer.room).toBe(thread);
    expectRow(answer, '降る', 'verb');
    expect((await chat.press(answer, 'Reading', bob)).room).toBe(thread);
  });

  test('the second message action gives furigana', async () => {
    const { chat, alice, bob } = community;
    const answer = await chat.messageAction(
      chat.say(chat.addChannel(), alice, '雨が降る'),
      bob,
      'furigana',
    );
    expect(answer.text).toContain('雨（あめ）が降（ふ）る');
  });

  test('/ngram counts a text, and gives a chart and a CSV', async () => {
    const { chat, alice } = community;
    const answer = await chat.command(chat.addChannel(), alice, 'ngram', {
      n: 2,
      text: 'すもももももも',
    });
    expectRow(answer, 'もも', '5', '83.3%');
    expect(
      (await community.uploadFrom(() => chat.press(answer, 'Chart', alice))).bytes.toString(
        'hex',
        0,
        4,
      ),
    ).toBe(PNG);
    expect(
      String((await community.uploadFrom(() => chat.press(answer, 'CSV', alice))).bytes),
    ).toContain('もも,5');
  });

  test('/tag and /ngram work in a direct message', async () => {
    const { chat, alice } = community;
    const direct = chat.addChannel({ kind: 'direct' });
    expect((await chat.command(direct, alice, 'tag', { text: '猫' })).text).toContain('ネコ');
    expectRow(await chat.command(direct, alice, 'ngram', { n: 1, text: '猫猫' }), '猫', '2');
    expect((await chat.command(direct, alice, 'ngram')).onlyFor).toBe(alice);
  });

  test.each([
    ['tag', { text: '　' }, /required/],
    ['tag', { text: '猫', model: 'nothing' }, /chat, ipadic/],
    ['tag', { text: '猫', nbest: 0 }, /from 1 to/],
    ['ngram', { n: 0, text: '猫' }, /from 1 to 10/],
    ['ngram', { n: 999, text: '猫' }, /from 1 to 10/],
  ])('/%s with %o is refused, to the caller alone', async (name, values, cause) => {
    const { chat, alice } = community;
    const answer = await chat.command(chat.addChannel(), alice, name, values);
    expect(answer).toMatchObject({ text: expect.stringMatching(cause), onlyFor: alice });
  });

  test.each([
    '@everyone',
    '@channel',
    '@bob',
    '<!channel>',
    '```',
    'A&B',
    'https://a.example/x',
    '\0',
    '\ud800',
  ])('%j stays text, and pings nobody', async (odd) => {
    const { chat, alice } = community;
    const room = chat.addChannel();
    const tagged = await chat.command(room, alice, 'tag', { text: `猫 ${odd} 犬` });
    expectRow(tagged, '犬', 'noun');
    const counted = await chat.command(room, alice, 'ngram', {
      n: 1,
      unit: 'word',
      text: `猫 ${odd} 猫`,
    });
    expectRow(counted, '猫', '2');
    expect(tagged.text + counted.text).not.toContain('[active]');
    if (/^[!-~]+$/.test(odd))
      expect(tagged.text.split('\n')[0].replaceAll(' | ', '')).toBe(`猫${odd}犬`);
    expect(chat.pings).toEqual([]);
  });
});
