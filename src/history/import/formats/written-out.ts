import { SOME_MENTION } from '../../markup/mentions.js';

const raw = String.raw;

const MONTH = '(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}';
const DAY = [
  raw`\d{4}年\d\d?月\d\d?日(?: ?[日月火水木金土]曜日)?`,
  raw`\d{4}[-/]\d\d?[-/]\d\d?|\d\d?[/.]\d\d?[/.]\d{4}|\d\d-${MONTH}-\d\d`,
  raw`(?:[A-Z][a-z]{2,5}day, )?(?:${MONTH} \d\d?,|\d\d? ${MONTH}) \d{4}`,
].join('|');
const DATE = new RegExp(
  raw`(?<!\d)(?:${DAY})(?: \d\d?:\d\d(?::\d\d)?(?:\s[AP]M)?)?(?!\d)|Invalid date`,
  'g',
);

/** A role that no message has named yet ends at a space, unless another capital follows. */
const NAME =
  /(?<![\w<(（])[@#](?!.[@#])[\p{L}\p{N}_\p{Emoji_Presentation}][^\s|`*~、。！？」』）]*(?:(?<=[a-z]) [A-Z][A-Za-z]*)*/uy;
const VOICE_CHANNEL = /#[^#\n]{1,100} \[voice\]/g;
const MAX_NAME_LENGTH = 100;

/** The exporter's own sentences for what happened in a channel. */
const NOTICE =
  /^(?:(?:Pinned a message|Joined the server|Started a thread|Left the group|Changed the channel (?:name|icon)|(?:Added|Removed) (?:a recipient|.{1,40} the group)|Started a call that lasted [\d,]+ minutes)\.$|Changed the channel name: )/;
const TAGGED_NAME = /#(?!0000)\d{4}$/;
/** By then every member had lost the number after their name, which bots keep. */
const TAGS_ENDED = Date.UTC(2024, 5);

/** Names that a chat writes out after a mark. They may hold spaces, so they are looked up. */
export class KnownNames {
  private readonly names = new Set<string>();

  /** With its mark: `@山田 太郎`. */
  add(name: string): void {
    this.names.add(name);
  }

  /** Turns each into a mention, and likewise what `otherwise` matches at a mark. */
  asMentions(text: string, otherwise?: RegExp): string {
    let marked = '';
    let from = 0;
    for (const { index } of text.matchAll(/(?<!<)[@#]/g)) {
      if (index < from) continue;
      let end = Math.min(text.length, index + MAX_NAME_LENGTH);
      while (end > index && !this.names.has(text.slice(index, end))) end--;
      if (otherwise && (end === index || /^\w\w/.test(text.slice(end - 1, end + 1)))) {
        otherwise.lastIndex = index;
        end = otherwise.test(text) ? otherwise.lastIndex : index;
      }
      if (end === index) continue;
      marked += text.slice(from, index) + SOME_MENTION;
      from = end;
    }
    return marked + text.slice(from);
  }
}

/** Undoes DiscordChatExporter's writing out of mentions and dates, over one file. */
export class WrittenOut {
  readonly names = new KnownNames();
  private hasUntaggedNames = false;

  undo(content: string): string {
    return this.names
      .asMentions(content.replace(VOICE_CHANNEL, SOME_MENTION), NAME)
      .replace(DATE, SOME_MENTION);
  }

  /** For text and CSV, which mark neither notices nor bots. */
  isFromMember(author: string, content: string, time = 0): boolean {
    const isTagged = TAGGED_NAME.test(author.trim());
    this.hasUntaggedNames ||= !isTagged;
    return (
      !NOTICE.test(content.trim()) && !(isTagged && this.hasUntaggedNames && time > TAGS_ENDED)
    );
  }
}
