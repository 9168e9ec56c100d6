/** Slack's limits. Text is measured after escaping. */
export const limits = {
  blocks: 50,
  sectionText: 3000,
  homeBlocks: 100,
  /** With the header. */
  tableRows: 100,
  /** Slack is reported to refuse blocks near 13,200 characters in all. The rest is for buttons. */
  blocksJson: 10_000,
  /** Of all the blocks together: the most that Slack advises for one message. */
  messageText: 4000,
  buttons: 25,
  buttonLabel: 75,
  buttonValue: 2000,
  altText: 1000,
  shortcutDescription: 150,
  usageHint: 1000,
  /** Slack counts requests, not messages, so a page is larger than the 200 it advises. */
  page: 500,
} as const;
