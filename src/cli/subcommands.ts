import type { Command as Cli } from 'commander';

interface Subcommand {
  readonly summary: string;
  /** Only the subcommand that is called is loaded, which keeps start-up short. */
  load(): Promise<{ define(cli: Cli): void }>;
}

export const subcommands: Readonly<Record<string, Subcommand>> = {
  bot: { summary: 'Serve every platform whose tokens are set', load: () => import('./bot.js') },
  chat: {
    summary: 'Try the commands on a sample channel, with no token',
    load: () => import('./chat.js'),
  },
  tag: { summary: 'Split Japanese text into words', load: () => import('./tag.js') },
  ngram: { summary: 'Count n-grams', load: () => import('./ngram.js') },
  markov: {
    summary: 'Generate word salad, and look into the chain',
    load: () => import('./markov.js'),
  },
  senryu: { summary: 'Find 5-7-5 in text', load: () => import('./senryu.js') },
  dict: { summary: 'Compile a dictionary', load: () => import('./dict.js') },
  hmm: { summary: 'Train or re-estimate a hidden Markov model', load: () => import('./hmm.js') },
  eval: { summary: 'Score a model against tagged sentences', load: () => import('./eval.js') },
  import: {
    summary: "Bring a channel's history in from a file",
    load: () => import('./import.js'),
  },
  forget: {
    summary: 'Erase a member or a channel from the store',
    load: () => import('./forget.js'),
  },
  backup: {
    summary: 'Copy a SQLite store, even while the bot runs',
    load: () => import('./backup.js'),
  },
  restore: {
    summary: 'Put a backup in place, keeping later opt-outs and erasures',
    load: () => import('./restore.js'),
  },
  init: { summary: 'Write .env, and show how to install the app', load: () => import('./init.js') },
  doctor: {
    summary: 'Check the settings, tokens, store and models',
    load: () => import('./doctor.js'),
  },
};
