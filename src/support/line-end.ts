/** However a file was saved. */
export const LINE_END = /\r\n?|\n/;
