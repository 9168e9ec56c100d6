import { describe, expect, test } from 'vitest';
import { commands, groups } from '../../commands/index.js';
import { parseTyped } from '../../src/bot/typed-line.js';
import { typedOptions } from '../../src/bot/values.js';
import { slack } from '../../src/platforms/slack/index.js';
import { standIns } from '../stand-ins/index.js';
import { openCommunity } from './support/community.js';
import { sampleTexts } from './support/sample.js';
import { hasSchemas, manifestFaults, requestFaults } from './support/schemas.js';

// The requests of every other Discord test are checked too, by `expectGoodConduct`.
describe.skipIf(!hasSchemas)("the platforms' own schemas", () => {
  test.for([{}, { SLACK_PUBLIC_URL: 'https://bot.example', SLACK_COMMAND_PREFIX: 'w-' }])(
    "take Slack's manifest with %j",
    async (settings) => {
      const { en: instructions } = await slack.instructions(settings, {
        commands,
        groups,
        models: [],
      });
      const manifest = JSON.parse(/^\{$.*^\}$/ms.exec(instructions)?.[0] ?? '');
      expect(manifestFaults(manifest)).toEqual([]);
      manifest.features.slash_commands[0].command = 1;
      expect(manifestFaults(manifest)).not.toEqual([]);
    },
  );

  test('refuse a request that Discord would', () => {
    const request = {
      method: 'POST',
      path: '/channels/1/messages',
      query: new URLSearchParams(),
      type: 'application/json',
      body: { content: '猫' },
    } as const;
    expect(requestFaults(request)).toEqual([]);
    for (const fault of [
      { body: { attachments: [{ id: 0 }] } },
      { path: '/channels/general/messages' },
      { query: new URLSearchParams('wait=true') },
      { method: 'PUT' },
    ]) {
      expect(requestFaults({ ...request, ...fault })).toHaveLength(1);
    }
  });

  test('take the registration, and the answer to every command, choice and button', {
    timeout: 300_000,
  }, async () => {
    const community = await openCommunity(await standIns.discord());
    const { chat } = community;
    const room = await community.learnedChannel(sampleTexts);
    const admin = chat.addMember('hanako', { role: 'admin', locale: 'ja' });
    // This one erases what the others need.
    const typed = commands.filter(
      ({ name, buttonOnly }) => !buttonOnly && name !== 'markov forget',
    );
    for (const command of typed) {
      const example = parseTyped(command, command.example ?? '');
      const first = await chat.command(room, admin, command.name, example);
      for (const { label } of first.buttons) await chat.press(first, label, admin);
      for (const [name, option] of typedOptions(command)) {
        for (const choice of name === 'view' ? Object.keys(option.choices) : [])
          await chat.command(room, admin, command.name, { ...example, [name]: choice });
        if (option.suggest) await chat.suggest(room, admin, command.name, { [name]: '' });
      }
    }
    await chat.press(await chat.command(room, admin, 'markov forget'), /./, admin);

    expect(chat.recorded.filter(({ method }) => method === 'PUT')).toHaveLength(1);
    expect(chat.recorded.length).toBeGreaterThan(typed.length);
    expect(chat.recorded.flatMap(requestFaults)).toEqual([]);
    await community.close();
  });
});
