import { mapStrings } from '../util/collections';
import { maskSecrets } from '../util/secrets';
import { oneLine } from '../util/words';

/** Names, and the commands that are built from names. Every other string may quote a controller. */
const VERBATIM = new Set([
  'id',
  'causeId',
  'namespace',
  'name',
  'cluster',
  'affects',
  'repair',
  'inspect',
  'manual',
  'patch',
  'command',
]);

/** Every document passes through here on its way to an output, so that a new field is masked by default. */
export function cleanText<T>(data: T): T {
  // A fleet's report repeats most of its strings.
  const cleaned = new Map<string, string>();
  return mapStrings(data, (text, key) => {
    if (VERBATIM.has(key)) return text;
    const clean = cleaned.get(text) ?? oneLine(maskSecrets(text));
    cleaned.set(text, clean);
    return clean;
  });
}
