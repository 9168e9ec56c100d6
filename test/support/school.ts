import { schoolPhrases } from '../../src/analyser/grammar/school/index.js';
import { loadAnalyser } from '../../src/models/load.js';
import { readLines } from './shared.js';

const SHORT = Object.fromEntries(
  `名詞=名 動詞=動 形容詞=形 形容動詞=形動 副詞=副 連体詞=連体 接続詞=接続 感動詞=感 助詞=助 助動詞=助動 五段活用=五
  上一段活用=上一 下一段活用=下一 カ行変格活用=カ変 サ行変格活用=サ変 未然形=未 連用形=用 終止形=終 連体形=体
  仮定形=仮 命令形=命 格助詞=格 接続助詞=接 副助詞=副 終助詞=終`
    .split(/\s+/)
    .map((pair) => pair.split('=')),
);

/** A text's parse in the notation of test/cases/school.txt. */
export function parseAsAtSchool(text: string) {
  const phrases = schoolPhrases(text, loadAnalyser().tokenize(text)).map((words) =>
    words.map(({ surface, class: name, base, type = '', form = '', meaning }) => {
      if (name === '記号') return surface;
      if (name === '助詞') return `${surface}/助${SHORT[type]}`;
      const head = `${surface}/${SHORT[name]}${base === surface ? '' : `=${base}`}`;
      return [head, SHORT[type], SHORT[form], meaning].filter(Boolean).join();
    }),
  );
  return phrases.map((words) => words.join(' ')).join(' | ');
}

/** A word is right if its span, every label and whether it begins a 文節 are. Symbols do not count. */
export function scoreSchool(path: string) {
  const wordsOf = (parse: string) => {
    let start = 0;
    return parse
      .replaceAll('| ', '|')
      .split(' ')
      .flatMap((word) => {
        start += word.replace(/^\||\/.*/g, '').length;
        return word.includes('/') ? [`${start}:${word}`] : [];
      });
  };
  let total = 0;
  const wrong: string[] = [];
  for (const gold of readLines(path).filter((line) => !line.startsWith('#'))) {
    const parse = parseAsAtSchool(gold.replace(/\/\S+|[| ]/g, ''));
    const found = new Set(wordsOf(parse));
    total += wordsOf(gold).length;
    wrong.push(...wordsOf(gold).flatMap((word) => (found.has(word) ? [] : `${word} in ${parse}`)));
  }
  return { total, wrong, share: 1 - wrong.length / total };
}
