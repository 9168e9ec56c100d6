import { whole } from '../../src/bot/wording/numbers.js';
import type { QuietHours, Schedule } from '../../src/history/clock.js';
import type { LearningChannel } from '../../src/history/settings.js';
import type { Wording } from '../../src/support/wording.js';

const DAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];
const OFF: Wording = { ja: 'オフ', en: 'off' };

const same = (text: string): Wording => ({ ja: text, en: text });
const onOff = (isOn: boolean): Wording => (isOn ? { ja: 'オン', en: 'on' } : OFF);
const percent = (chance: number): string =>
  `${(100 * chance).toLocaleString('en', { maximumSignificantDigits: 12 })}%`;
const time = (minute: number): string =>
  `${Math.floor(minute / 60)}:${String(minute % 60).padStart(2, '0')}`;
const minutes = (count: number): Wording => ({
  ja: `${count} 分`,
  en: `${count} ${count === 1 ? 'minute' : 'minutes'}`,
});
const when = ({ minute, weekday }: Schedule): Wording => ({
  ja: `${weekday === undefined ? '毎日' : `毎週${'日月火水木金土'[weekday]}曜`} ${time(minute)}`,
  en: `every ${weekday === undefined ? 'day' : DAYS[weekday]} at ${time(minute)}`,
});
const line = (ja: string, en: string, value: Wording): Wording => ({
  ja: `${ja}：${value.ja}`,
  en: `${en}: ${value.en}`,
});

export const settings = {
  description: {
    ja: '学習・共有の状況を表示し、設定を変更します（管理者向け）',
    en: 'See what is learning and shared, and change the settings (managers)',
  },
  coolDown: {
    ja: '一度話したあと、おしゃべりを控える時間（分）',
    en: 'Minutes without chatter after I have spoken',
  },
  filter: {
    ja: '差別語・性的な語をこのチャンネルの答えに出さない',
    en: "Keep slurs and sexual words out of this channel's answers",
  },
  quiet: {
    ja: 'サーバー全体で自分からは話さない時間帯（例 23:00-7:00）。オフで解除',
    en: 'Hours when I say nothing unprompted in this server, such as 23:00-7:00, or off',
  },
  timeZone: {
    ja: 'サーバーのタイムゾーン（例 Asia/Tokyo）',
    en: "The server's time zone, such as Asia/Tokyo",
  },
};

export const panel = {
  saved: { ja: '設定を保存しました。', en: 'Saved.' },
  channel: { ja: 'このチャンネル', en: 'This channel' },
  learning: (isOn: boolean): Wording => line('学習', 'Learning', onOff(isOn)),
  sharing: (isOn: boolean): Wording => line('サーバーへの共有', 'Sharing', onOff(isOn)),
  chatter: (chance: number): Wording =>
    line('おしゃべり', 'Chatter', chance === 0 ? OFF : same(percent(chance))),
  coolDown: (count: number): Wording => line('おしゃべりの間隔', 'Cool-down', minutes(count)),
  senryu: (isOn: boolean): Wording => line('川柳の見張り', 'Senryu watch', onOff(isOn)),
  digest: (schedule: Schedule | undefined): Wording =>
    line('定期のまとめ', 'Digest', schedule ? when(schedule) : OFF),
  filter: (isOn: boolean): Wording =>
    line('差別語・性的な語のフィルター', 'Filter of slurs and sexual words', onOff(isOn)),
  barred: (count: number): Wording =>
    line('禁止語', 'Barred words', { ja: `${whole(count)} 語`, en: whole(count) }),
  server: { ja: 'サーバー全体', en: 'The whole server' },
  quiet: (hours: QuietHours | undefined): Wording =>
    line(
      'おやすみ時間',
      'Quiet hours',
      hours ? same(`${time(hours.from)}–${time(hours.until)}`) : OFF,
    ),
  timeZone: (zone: string): Wording => line('タイムゾーン', 'Time zone', same(zone)),
  channels: { ja: '学習中のチャンネル', en: 'Channels that are learning' },
  noChannels: { ja: 'あなたに見えるものはありません。', en: 'None that you can see.' },
  channelLine: ({ name, sharing }: LearningChannel): Wording =>
    ({
      off: same(`#${name}`),
      on: { ja: `#${name}（共有中）`, en: `#${name} (shared)` },
      paused: {
        ja: `#${name}（非公開かボットから読めないため、共有を停止中）`,
        en: `#${name} (sharing paused: it is not public, or I cannot read it)`,
      },
    })[sharing],
  changing: { ja: '変更するには', en: 'To change them' },
  howToChange: [
    {
      ja: 'おしゃべりなど：/markov settings に値を付ける',
      en: 'Chatter and more: add options to /markov settings',
    },
    { ja: '共有：/markov share on', en: 'Sharing: /markov share on' },
    { ja: '川柳：/senryu watch on', en: 'Senryu: /senryu watch on' },
    { ja: 'まとめ：/markov digest every:week', en: 'Digest: /markov digest every:week' },
    { ja: '禁止語：/markov block', en: 'Barred words: /markov block' },
  ],
};

export const mistakes = {
  chance: (typed: string): Wording => ({
    ja: `確率は 0 から 100 までの数（%）で指定してください。0.5 のような小数も使えます。「${typed}」は使えません。`,
    en: `The chance is a percentage from 0 to 100, such as 5 or 0.5, not “${typed}”.`,
  }),
  time: (typed: string): Wording => ({
    ja: `「${typed}」は時刻として読めません。21:00 のように指定してください。`,
    en: `“${typed}” is not a time of day. Write it like 21:00.`,
  }),
  quietHours: (typed: string): Wording => ({
    ja: `「${typed}」は時間帯として読めません。23:00-7:00 のように別々の時刻を 2 つ指定するか、オフ を指定してください。`,
    en: `“${typed}” is not a range of hours. Give two different times, like 23:00-7:00, or off.`,
  }),
  timeZone: (typed: string): Wording => ({
    ja: `「${typed}」というタイムゾーンは見つかりません。Asia/Tokyo や America/New_York のように指定してください。`,
    en: `There is no time zone “${typed}”. Write it like Asia/Tokyo or America/New_York.`,
  }),
};

export const chatter = {
  description: {
    ja: '呼ばれなくても会話に入る確率を決めます（管理者向け）',
    en: 'Set the chance that I reply without being asked (managers)',
  },
  chance: {
    ja: 'メッセージごとに返事をする確率（%）。小数も使えます。0 でオフ',
    en: 'The chance in percent of a reply to each message, such as 0.5; 0 turns it off',
  },
  setting(chance: number, coolDown: number): Wording {
    if (chance === 0) {
      return {
        ja: 'おしゃべりはオフです。メンションか返信をされたときだけ答えます。',
        en: 'Chatter is off. I speak only when mentioned or replied to.',
      };
    }
    const { ja, en } = minutes(coolDown);
    return {
      ja: `メッセージごとに ${percent(chance)} の確率で返事をします。${coolDown > 0 ? `一度話したあとは、${ja}黙ります。` : ''}`,
      en: `I reply to a message with a ${percent(chance)} chance${coolDown > 0 ? `, and then keep quiet for ${en}` : ''}.`,
    };
  },
};

export const share = {
  description: {
    ja: 'この公開チャンネルの履歴を、サーバーのほかのチャンネルでも使えるようにします（管理者向け）',
    en: "Lend this public channel's history to the rest of the server (managers)",
  },
  state: {
    ja: '共有するかどうか。省略すると現在の状態を表示します',
    en: 'Whether to share it. Leave it out to see the setting',
  },
  notice: {
    on: [
      {
        ja: 'このチャンネルをサーバーに共有しました',
        en: 'This channel is now shared with the server',
      },
      {
        ja: 'ここで学習した過去と今後のメッセージを、このサーバーのほかのチャンネルでの答えにも使います。使うのは、その場の全員がこのチャンネルを読める場合だけです。編集・削除や禁止語は、どこで使うときにも反映します。',
        en: 'Past and future messages that I learn here may be used for answers in other channels of this server, but only where everyone may read this one. Edits, deletions and barred words hold there too.',
      },
      {
        ja: '使われたくない方は /markov optout を実行してください。管理者は /markov share off で共有をやめられます。',
        en: 'To stay out, run /markov optout. A manager can stop sharing with /markov share off.',
      },
    ],
    off: [
      { ja: 'このチャンネルの共有をやめました', en: 'This channel is no longer shared' },
      {
        ja: 'ここで学習したメッセージは、このチャンネルの中でだけ使います。',
        en: 'What I learn here is used in this channel only.',
      },
    ],
  },
  isOn: {
    ja: 'このチャンネルは共有中です。やめるには /markov share off を実行してください。',
    en: 'This channel is shared. To stop that, run /markov share off.',
  },
  isOff: {
    ja: 'このチャンネルは共有していません。共有するには /markov share on を実行してください。',
    en: 'This channel is not shared. To share it, run /markov share on.',
  },
};

export const schedule = {
  every: {
    ja: 'まとめを定期的に投稿します（管理者向け）',
    en: 'Post the digest on a schedule (managers)',
  },
  at: { ja: '投稿する時刻。初期値は 21:00', en: 'The time of day to post it; 21:00 at first' },
  on: { ja: '毎週のまとめを投稿する曜日', en: 'The day of a weekly digest' },
  set: (schedule: Schedule, zone: string, next: { month: number; day: number }): Wording => ({
    ja: `${when(schedule).ja}（${zone}）に、このチャンネルのまとめを投稿します。次回は ${next.month}月${next.day}日です。発言のなかった期間は投稿しません。`,
    en: `I will post this channel's digest ${when(schedule).en} (${zone}), next on ${new Date(2000, next.month - 1, next.day).toLocaleDateString('en', { month: 'long', day: 'numeric' })}. A silent period gets none.`,
  }),
  afterQuietHours: {
    ja: 'この時刻はおやすみ時間の中なので、実際の投稿はおやすみ時間が終わってからになります。',
    en: 'That is within the quiet hours, so it will be posted when they end.',
  },
  howToStop: {
    ja: 'やめるには /markov digest every:never を実行してください。',
    en: 'To stop it, run /markov digest every:never.',
  },
  stopped: { ja: 'まとめの定期投稿をやめました。', en: 'No digest is scheduled here now.' },
  needsEvery: {
    ja: '定期投稿を始めるには、every:day か every:week も指定してください。',
    en: 'To begin a schedule, add every:day or every:week.',
  },
  dailyHasNoWeekday: {
    ja: '曜日を指定できるのは every:week のときだけです。',
    en: 'A weekday goes with every:week only.',
  },
};
