export const whole = (value: number): string => Math.round(value).toLocaleString('en');

const rounded = (value: number): string =>
  Number.isNaN(value) ? '?' : value.toLocaleString('en', { maximumSignificantDigits: 3 });

export const duration = (ms: number): string =>
  ms < 1000 ? `${rounded(ms)} ms` : `${rounded(ms / 1000)} s`;

export const megabytes = (bytes: number): string => `${rounded(bytes / 1e6)} MB`;

export const times = (ratio: number): string => `${ratio.toFixed(2)}x`;
