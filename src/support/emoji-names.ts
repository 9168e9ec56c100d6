/** Discord's `<:kusa:1234…>` as `:kusa:`, for wherever the emoji itself cannot be shown. */
export function emojiAsNames(text: string): string {
  return text.replace(/<a?(:\w{1,64}:)\d{1,20}>/g, '$1');
}
