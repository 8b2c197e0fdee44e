import { usageError } from '../common/errors';
import { didYouMean } from '../common/words';
import { ADDON } from './addon';
import { HOOK } from './hook';
import { PLATFORM } from './platform';
import { PREFLIGHT } from './preflight';
import { ROLLOUT } from './rollout';
import { STACK } from './stack';

export const AREAS = {
  Hook: HOOK,
  Addon: ADDON,
  Stack: STACK,
  Platform: PLATFORM,
  Rollout: ROLLOUT,
  'Before an upgrade': PREFLIGHT,
};

/** The one source of `explain` and of docs/findings. Codes are part of the contract: add, never rename. */
export const CATALOG = { ...HOOK, ...ADDON, ...STACK, ...PLATFORM, ...ROLLOUT, ...PREFLIGHT };

export type Code = keyof typeof CATALOG;
export const CODES = Object.keys(CATALOG) as Code[];

export function parseCode(word: string): Code {
  const code = CODES.find((known) => known === word);
  if (!code) {
    throw usageError(`there is no finding "${word}"`, didYouMean(word, CODES) ?? '`kubectl cso explain` lists them.');
  }
  return code;
}
