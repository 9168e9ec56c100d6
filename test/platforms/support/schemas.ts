import { existsSync, readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import type { DiscordRequest } from '../../stand-ins/discord/index.js';
import { sharedPath } from '../../support/shared.js';

const DISCORD = sharedPath('data/specs/discord-openapi.json');
const SLACK = sharedPath('data/specs/slack-manifest.schema.json');
const OPTIONS = { strict: false, validateFormats: false, validateSchema: false, inlineRefs: false };

/** Whether the platforms' official schemas are at hand. They are not part of the repository. */
export const hasSchemas = existsSync(DISCORD) && existsSync(SLACK);

const read = (path: string) => JSON.parse(readFileSync(path, 'utf8'));

export function manifestFaults(manifest: object) {
  const ajv = new Ajv({ ...OPTIONS, allErrors: true, unicodeRegExp: false });
  return ajv.validate(read(SLACK), manifest) ? [] : [ajv.errorsText()];
}

let discord: ReturnType<typeof loadDiscord> | undefined;

function loadDiscord() {
  const { paths, components } = read(DISCORD);
  // Those with fewer parameters first, so that `@original` is not taken for an id.
  const routes = Object.keys(paths)
    .sort((a, b) => a.split('{').length - b.split('{').length)
    .map((path) => ({
      path,
      pattern: new RegExp(`^${path.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`),
    }));
  const ajv = new Ajv2020(OPTIONS).addSchema({ paths, components }, 'discord');
  return { paths, routes, ajv };
}

/** What Discord's OpenAPI description has against a request: its route, parameters or body. */
export function requestFaults({ method, path, query, body, type }: DiscordRequest): string[] {
  discord ??= loadDiscord();
  const { paths, routes, ajv } = discord;
  const verb = method.toLowerCase();
  const route = routes.find((it) => it.pattern.test(path) && paths[it.path][verb]);
  if (!route) return [`${method} ${path}: no such operation`];
  const faults: string[] = [];
  const fits = (value: unknown, ...pointer: (string | number)[]) => {
    const steps = [route.path, ...pointer].map((step) =>
      encodeURIComponent(String(step).replaceAll('/', '~1')),
    );
    return ajv.validate(`discord#/paths/${steps.join('/')}/schema`, value);
  };

  const { parameters: inPath = [], [verb]: operation } = paths[route.path];
  for (const [name, value] of Object.entries(route.pattern.exec(path)?.groups ?? {})) {
    const at = inPath.findIndex((parameter) => parameter.name === name);
    if (!fits(value, 'parameters', at)) faults.push(`${name}: ${ajv.errorsText()}`);
  }
  for (const [name, text] of query) {
    const at = operation.parameters?.findIndex((parameter) => parameter.name === name) ?? -1;
    const readings = /^(?:\d{1,9}|true|false)$/.test(text) ? [text, JSON.parse(text)] : [text];
    if (at < 0 || !readings.some((value) => fits(value, verb, 'parameters', at)))
      faults.push(`?${name}=${text}`);
  }
  if (operation.requestBody && !fits(body, verb, 'requestBody', 'content', type))
    faults.push(ajv.errorsText());
  return faults.map((fault) => `${method} ${route.path}: ${fault}`);
}
