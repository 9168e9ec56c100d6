import type { Command as Cli } from 'commander';

interface Subcommand {
  readonly summary: string;
  /** Only the subcommand that is called is loaded, which keeps start-up short. */
  load(): Promise<{ define(cli: Cli): void }>;
}

export const subcommands: Readonly<Record<string, Subcommand>> = {
  bot: { summary: 'Serve every platform whose tokens are set', load: () => import('./bot.js') },
};
