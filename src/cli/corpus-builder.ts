import type { Analyser } from '../analyser/analyser.js';
import { addBlock } from '../corpus/add-block.js';
import { type Block, BlockWriter } from '../corpus/block.js';
import { Corpus } from '../corpus/corpus.js';
import type { MessageSink } from '../history/import/read-channel.js';
import { wording } from '../history/import/wording.js';
import { FileError } from '../support/errors.js';
import { EveryCore } from '../support/every-core.js';
import { atOnce } from '../support/work.js';
import { canLoadAgain, type ModelFlags } from './model-flags.js';

/** Some 25 million messages of chat, and 4 GB. */
const MAX_WORDS = 300_000_000;
/** Each block repeats the common words, so a larger one is quicker to add. */
const CHARACTERS_PER_JOB = 80_000;

/** Columns cross to a worker faster than objects do. */
export interface Messages {
  readonly keys: number[];
  readonly texts: string[];
  readonly authors: (string | undefined)[];
  readonly times: (number | undefined)[];
}

const noMessages = (): Messages => ({ keys: [], texts: [], authors: [], times: [] });

function addEach(sink: MessageSink, { keys, texts, authors, times }: Messages): void {
  for (let n = 0; n < keys.length; n++) sink.add(keys[n], texts[n], authors[n], times[n]);
}

export function blockOf(analyser: Analyser, messages: Messages): Block {
  const writer = new BlockWriter(analyser);
  addEach(writer, messages);
  return writer.finish();
}

/** Fills a corpus as `Corpus.add` would, and analyses a large history on every core. */
export class CorpusBuilder implements MessageSink {
  readonly corpus: Corpus;
  private readonly cores: EveryCore<ModelFlags, Messages, Block>;
  private waiting = noMessages();
  private characters = 0;

  /** The flags say how a worker makes the same analyser. */
  constructor(
    analyser: Analyser,
    { model, userDictionary, charset }: ModelFlags,
    private readonly path: string,
  ) {
    const corpus = new Corpus(analyser);
    const setup = { model, userDictionary, charset };
    this.corpus = corpus;
    this.cores = new EveryCore({
      script: canLoadAgain(setup) ? 'dist/src/cli/corpus-worker.js' : undefined,
      setup,
      input: path,
      run: (messages: Messages) => blockOf(analyser, messages),
      take: (block) => atOnce(addBlock(corpus, block)),
      runAndTake: (messages) => addEach(corpus, messages),
    });
  }

  add(key: number, text: string, author?: string, time?: number): void {
    const { keys, texts, authors, times } = this.waiting;
    keys.push(key);
    texts.push(text);
    authors.push(author);
    times.push(time);
    this.characters += text.length;
  }

  async pause(): Promise<void> {
    if (this.corpus.tokenCount > MAX_WORDS) {
      throw new FileError(this.path, undefined, wording.manyWords(MAX_WORDS));
    }
    if (this.characters >= CHARACTERS_PER_JOB) await this.send();
  }

  async close(isKept: boolean): Promise<void> {
    try {
      if (isKept) await this.send();
    } finally {
      await this.cores.close();
    }
  }

  private send(): Promise<void> {
    const { waiting, characters } = this;
    this.waiting = noMessages();
    this.characters = 0;
    return this.cores.add(waiting, characters);
  }
}
