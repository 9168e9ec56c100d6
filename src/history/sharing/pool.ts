import pLimit from 'p-limit';
import type { Analyser } from '../../analyser/analyser.js';
import { Corpus } from '../../corpus/corpus.js';
import type { Channel } from '../../store/channels.js';
import type { Store } from '../../store/store.js';
import { ChannelCorpus } from '../channel-corpus.js';

/** Each channel's slots get a range of keys of their own. */
const KEYS_PER_CHANNEL = 2 ** 32;

/** Several channels in one corpus, so that the chain and the copy guard cover all of them at once. */
export class Pool {
  readonly corpus: Corpus;
  private readonly parts: { channel: Channel; readonly stored: ChannelCorpus }[];
  private readonly inTurn = pLimit(1);

  constructor(store: Store, channels: readonly Channel[], analyser: Analyser) {
    const corpus = new Corpus(analyser);
    this.corpus = corpus;
    this.parts = channels.map((channel, index) => {
      const part = { corpus, firstKey: index * KEYS_PER_CHANNEL };
      return { channel, stored: new ChannelCorpus(store, channel, analyser, part) };
    });
  }

  async load(goOn: () => boolean): Promise<void> {
    for (const { stored } of this.parts) if (goOn()) await stored.load(goOn);
  }

  /**
   * Follows its channels as far as they are given. False if it must be made anew: one of them is
   * missing, has been erased or has had a gap.
   */
  advanceTo(channels: readonly Channel[]): Promise<boolean> {
    return this.inTurn(async () => {
      for (const part of this.parts) {
        const channel = channels.find(({ key }) => key === part.channel.key);
        if (!channel || channel.epoch > part.channel.epoch) return false;
        if (channel.revision <= part.channel.revision) continue;
        if (part.stored.mustReload(channel)) return false;
        await part.stored.advanceTo(channel);
        part.channel = channel;
      }
      return true;
    });
  }
}
