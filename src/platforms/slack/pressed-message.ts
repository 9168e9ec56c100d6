import type { BlockButtonAction, RespondFn } from '@slack/bolt';
import type { KnownBlock } from '@slack/web-api';
import type { Message } from '../../bot/reply.js';
import { decodeEntities } from '../../history/slack-message.js';
import { type Api, unlessRefused } from './api.js';
import { actionsOf, BYLINE_BLOCK } from './render.js';
import { sendAsItIs } from './respond.js';

type Pressed = BlockButtonAction['message'];

/** Undefined for an ephemeral message, which Slack does not keep and so cannot send back. */
export function buttonsOf(message: Pressed | { blocks?: unknown }): Message['buttons'] | undefined {
  const blocks: KnownBlock[] | undefined = message?.blocks;
  return blocks
    ?.flatMap((block) => (block.type === 'actions' ? block.elements : []))
    .flatMap((element) =>
      element.type === 'button'
        ? [{ label: decodeEntities(element.text.text), id: element.value ?? '' }]
        : [],
    );
}

/** The line that says who asked. */
export function bylineOf(message: Pressed): string | undefined {
  const blocks: KnownBlock[] | undefined = message?.blocks;
  const block = blocks?.find(({ block_id }) => block_id === BYLINE_BLOCK);
  const [line] = block?.type === 'context' ? block.elements : [];
  return line?.type === 'plain_text' ? decodeEntities(line.text) : undefined;
}

/** Removes the pressed message with its files, or gives it other buttons. */
export async function changePressed(
  pressed: Pressed,
  { change, buttons }: Message,
  respond: RespondFn,
  api: Api,
): Promise<void> {
  if (change === 'remove') {
    const files: { id: string }[] = pressed?.files ?? [];
    await sendAsItIs(respond, { delete_original: true });
    for (const { id } of files) {
      await unlessRefused(api.call((client) => client.files.delete({ file: id })));
    }
  } else if (pressed?.blocks) {
    const blocks = (pressed.blocks as KnownBlock[]).map((block) =>
      block.type === 'actions' ? actionsOf(buttons) : block,
    );
    const { text } = pressed;
    await sendAsItIs(respond, {
      text,
      blocks,
      response_type: 'in_channel',
      replace_original: true,
    });
  }
}
