import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ownWords } from '../../src/history/own-words.js';

test.each([
  ['犯人は||ヤス||です', '犯人は です'],
  ['||一行目\n二行目||だって', 'だって'],
  ['`a || b` と ||秘密|| だ', 'だ'],
  ['||秘`密|| と `code`', 'code`'],
  ['これ```js\nconst key = 1;\n```見て', 'これ 見て'],
  ['``a ` b`` です', 'です'],
  ['> 引用\n返事\n> また引用', '返事'],
  ['返事\n>>> 引用\nまだ引用', '返事'],
  ['```\n>>> x\n```\n続き', '続き'],
  ['<@123> <@!4> <@&5> <#6> </markov learn:7> <t:8:R> <id:browse> やあ', 'やあ'],
  ['@everyone みんな@here @tanuki', 'みんな'],
  ['@ししとう ＠猫　東京@渋谷 @ 駅', '東京@渋谷 @ 駅'],
  ['見て https://ja.wikipedia.org/wiki/猫 <https://example.com/a> すごい', '見て すごい'],
  ['[ここ](https://example.com/a_(b))を見て', 'を見て'],
  ['discord.gg/abc と www.example.org と example.com と me@example.jp', 'と と と'],
  [
    '# 見出し\n-# 小さく\n**太字**と~~取消~~と *斜体* と __下線__',
    '見出し\n小さく\n太字と取消と 斜体 と 下線',
  ],
  ['これhttps://example.com/a?b=1。すごい', 'これ 。すごい'],
  ['!play 千本桜', ''],
  ['/roll', ''],
])('on Discord, %j is learned as %j', (text, learned) => {
  expect(ownWords(text, 'discord')).toBe(learned);
});

test.each([
  ['<@U1|tanuki> <#C1|general> <!here> <!subteam^S1|@dev> <!date^1^{date}|today> やあ', 'やあ'],
  ['<https://example.com|ここ> <mailto:a@example.com|a@example.com> 見て', '見て'],
  ['&gt; 引用\n&gt;引用\n返事', '返事'],
  ['&gt;_&lt; A&amp;B &amp;lt;', '>_< A&B &lt;'],
  ['*太字* と _斜体_ と `code` :party_parrot_2:', '太字 と 斜体 と :party_parrot_2:'],
])('on Slack, %j is learned as %j', (text, learned) => {
  expect(ownWords(text, 'slack')).toBe(learned);
});

test.each([
  'やった<:blob_party_1:123><a:wave:456> :tada:',
  '(*^_^*) (>_<) (´・ω・`) m(_ _)m (@_@) |ω・) (*ﾉωﾉ)(*ﾉωﾉ)',
  '>_< だめだ',
  'Node.js 20.19 で 12:30 に 1/2 だけ snake_case_name #タグ 3*4*5',
  'お疲れ~また明日~',
  '!? なんで',
])('%j is learned as it is', (text) => {
  expect(ownWords(text, 'discord')).toBe(text);
});

test('what is hidden never shows, whatever stands around it', () => {
  const around = fc.string({ unit: fc.constantFrom(...'あa *_~<>@#:[]()\n') });
  const hidden = fc.constantFrom(
    '||秘||',
    '`秘`',
    '```\n秘\n```',
    '\n> 秘\n',
    ' https://a.example/秘 ',
  );
  fc.assert(
    fc.property(around, hidden, around, (before, part, after) => {
      expect(ownWords(before + part + after, 'discord')).not.toContain('秘');
    }),
    { numRuns: 2000 },
  );
});
