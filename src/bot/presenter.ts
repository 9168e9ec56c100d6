import { wording as historyWording } from '../history/wording.js';
import { FileError, UserError } from '../support/errors.js';
import type { Locale } from '../support/wording.js';
import { joinLines } from '../support/wording.js';
import { atOnce, inSlices } from '../support/work.js';
import type { ButtonIds, LabelledPress } from './button-ids.js';
import type { Capacity } from './call.js';
import type { Request } from './command.js';
import { type Basis, basisOf, HeldPages, type Pages } from './held-pages.js';
import { paginate } from './pages.js';
import type { Message, Reply } from './reply.js';
import { askerMark, REMOVE, replyButtons } from './reply-buttons.js';
import type { Run } from './route.js';
import { expired, nextPage, previousPage } from './wording/bot.js';

interface Audience {
  readonly locale: Locale;
  readonly isPrivate?: boolean;
  readonly isRemovable: boolean;
  readonly asker?: string;
}

interface Executed extends Pick<Reply, 'onceShown'> {
  readonly laidOut: Pages;
  readonly held?: string;
}

/** Makes one platform's messages: one page of a reply, with ids for its buttons. */
export class Presenter {
  private readonly heldPages = new HeldPages();

  constructor(
    private readonly capacity: Capacity,
    private readonly ids: ButtonIds,
  ) {}

  /** The page that a call asks for. The command runs unless its pages are still held. */
  async page(run: Run, request: Request): Promise<Message & Pick<Reply, 'onceShown'>> {
    const found = run.held ? await this.heldPages.find(run.held, request) : undefined;
    if (!found && run.heldOnly) throw new UserError(expired);
    const { laidOut, held, onceShown }: Executed = found
      ? { laidOut: found, held: run.held }
      : await this.execute(run, request);
    const { pages, values, heldOnly } = laidOut;
    const page = Math.max(0, Math.min(run.page ?? 0, pages.length - 1));
    const turn = { command: run.command.name, values, replaces: true, held, heldOnly };
    const turns = [
      { ...turn, page: page - 1, label: previousPage[request.locale] },
      { ...turn, page: page + 1, label: nextPage[request.locale] },
    ].filter((button) => button.page in pages);
    const message = this.toMessage(pages[page], [...turns, ...laidOut.buttons], {
      locale: request.locale,
      isPrivate: run.private || laidOut.private,
      // What a manager's command says in public is a notice to the members, and stays.
      isRemovable: run.command.requires === undefined,
      asker: run.replaces ? run.asker : askerMark(request.caller.id),
    });
    return { ...message, onceShown };
  }

  /**
   * For a short reply with no command behind it, such as an error. If it is `removable`, managers
   * can remove it, and so can the member whom it answers.
   */
  single(reply: Reply, locale: Locale, removable?: { answers?: string }): Message {
    const [blocks] = atOnce(paginate(reply.blocks, this.capacity, locale));
    return this.toMessage(blocks, reply.buttons ?? [], {
      locale,
      isPrivate: reply.private,
      isRemovable: removable !== undefined,
      asker: removable?.answers && askerMark(removable.answers),
    });
  }

  private async execute(run: Run, request: Request): Promise<Executed> {
    let basis: Basis | undefined;
    let isChecking = false;
    const answer = run.command.run(run.values, {
      ...request,
      async history(workingBytes, reach) {
        const view = await request.history(workingBytes, reach);
        basis ??= basisOf(view, reach);
        isChecking ||= view.check !== undefined;
        return view;
      },
    });
    // An answer from part of the history says why, and so does a refusal for too little of it.
    const checking = request.say(historyWording.stillChecking);
    const reply = await answer.catch((error) => {
      if (!isChecking || !(error instanceof UserError) || error instanceof FileError) throw error;
      throw new UserError(joinLines([error.wording, historyWording.stillChecking]));
    });
    const blocks: Reply['blocks'] = isChecking
      ? [...reply.blocks, { kind: 'note', text: checking }]
      : reply.blocks;
    const laidOut: Pages = {
      pages: await inSlices(paginate(blocks, this.capacity, request.locale)),
      buttons: reply.buttons ?? [],
      private: Boolean(reply.private || run.private),
      values: { ...run.values, ...reply.repeatWith },
      heldOnly: run.command.requires !== undefined && reply.repeatWith === undefined,
      imitated: membersIn(run),
    };
    const isHeld = laidOut.pages.length > 1 && (basis !== undefined || laidOut.heldOnly);
    const held = isHeld ? this.heldPages.hold(laidOut, basis) : undefined;
    return { laidOut, held, onceShown: reply.onceShown };
  }

  /** Every button of a private message is marked private, so that whatever it leads to is too. */
  private toMessage(
    blocks: Message['blocks'],
    own: readonly LabelledPress[],
    { locale, isPrivate = false, isRemovable, asker }: Audience,
  ): Message {
    const { buttonIdLength, isEditable } = this.capacity;
    const more = isEditable && isRemovable && !isPrivate ? replyButtons(own, locale) : [];
    const buttons = [...own, ...more].map((button, slot) => {
      const removes = button.command === REMOVE || undefined;
      const changesMessage = !isPrivate && (button.replaces || button.redraws || removes);
      const press = {
        ...button,
        private: isPrivate || button.private,
        asker: changesMessage ? asker : undefined,
      };
      const { label, danger } = button;
      return { label, danger, removes, id: this.ids.idOf(press, slot, buttonIdLength) };
    });
    return { blocks, private: isPrivate, buttons };
  }
}

function membersIn({ command, values }: Run): string[] {
  return Object.entries(command.options).flatMap(([name, { type }]) =>
    type === 'member' && values[name] !== undefined ? [String(values[name])] : [],
  );
}
