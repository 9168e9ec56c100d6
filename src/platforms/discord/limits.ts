/** Discord's limits. Lengths are in UTF-16 units, which are never fewer than Discord counts. */
export const limits = {
  content: 2000,
  buttonRows: 5,
  buttonsInRow: 5,
  buttonLabel: 80,
  buttonId: 100,
  files: 10,
  fileBytes: 10 * 2 ** 20,
  altText: 1024,
  description: 100,
  choices: 25,
  choiceText: 100,
  formTitle: 45,
  formText: 4000,
  stringOption: 6000,
  page: 100,
} as const;
