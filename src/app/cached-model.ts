import type { Analyser } from '../analyser/analyser.js';
import { nameModel } from '../history/cache/model-name.js';
import { builtIn, isChat } from '../models/built-in.js';
import { digestOfChat } from '../models/digest.js';

/**
 * Has stored messages cached for this analyser, if it is `chat` itself. The blocks of a model that
 * is only tried on the command line would displace the bot's.
 */
export function withCache(analyser: Analyser = builtIn('chat').analyser): Analyser {
  if (isChat(analyser)) nameModel(analyser, digestOfChat);
  return analyser;
}
