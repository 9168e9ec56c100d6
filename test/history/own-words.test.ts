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
  ['my-site.dev/a?k=1 と my-site.dev?k=1 と my-site.dev と…foo.co.ukで', 'と と と… で'],
  ['192.168.0.1:8080/a と localhost:3000 と nas.lan/秘 と 例え.jp/秘 と', 'と と と と'],
  ['見て https://ja.wikipedia.org/wiki/猫（動物）の一覧 すごい', '見て すごい'],
  ['（https://a.jp/?q=猫、犬&key=秘）です', '（ ）です'],
  ['ｈｔｔｐｓ：／／ａ．ｊｐ ttps://a.jp/x 見て', '見て'],
  ['連絡はtaro@例え.jpへ', '連絡は へ'],
  ['連絡は太郎@example.jp か ｔａｒｏ＠ｅｘ．ｊｐ か <a@b.jp> か @a@b.social', '連絡は か か か'],
  ['電話 <+81 90 1234 5678> <sms:+819012345678> <tel:0312> [ここ](tel:0312) 090-1234-5678', '電話'],
  ['ねえ@たぬき', 'ねえ'],
  ['@そうです', 'そうです'],
  ['@たぬきなるほど！でも高い', 'なるほど！でも高い'],
  ['@山田お疲れ様です', 'お疲れ様です'],
  ['@たぬきよろしくね', 'よろしくね'],
  ['@そうた @ありがとう侍 @なるほどくん @明日香 @ねこ太郎やあ', ''],
  ['了解@たぬき、ありがとう ＠tanuki @_kitsune', '了解 ありがとう'],
  ['明日@山田さんと会う', '明日 会う'],
  ['<@1>さんが昨日来た', '昨日来た'],
  ['<@1> さんと <@2> ちゃんは元気？', '元気？'],
  ['@たぬきさん、おはよう', 'おはよう'],
  ['<@1> が来た', '来た'],
  ['<#1> で話そう', '話そう'],
  ['やった。担当は <@1> さんです。よろしく', 'やった。 よろしく'],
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
  'がんばれ',
  'はい',
  'はずかしい',
  'もう寝た？',
  'とりあえず行く',
  'でも眠い',
  'ですよね',
  'ちゃんと寝て',
  'さんぽ行こう',
  '様子を見よう',
  '君は誰',
])('%s is no stump of the mention before it', (text) => {
  expect(ownWords(`<@1> ${text}`, 'discord')).toBe(text);
});

test("Slack's emoji keep their Japanese names", () => {
  const text = '資料は :完了: です:お疲れ_さま_です::よろしく:';
  expect(ownWords(text, 'slack')).toBe(text);
});

test.each([
  'ランチ@渋谷 あと@2 @3人 (＠Д＠) (@o@) (o^@^o) (@￣ー￣@)',
  'main.py と README.md と ASP.NET と Mr.Children と Node.js/Deno と 2024-01-31 と 3.14',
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
