import type { ProviderId } from '../../../model/platform/providers';
import type { Context } from '../../check';
import { firstMatch, linesFor, type LogResult } from '../../kit/logs';

const KNOWN_EXITS = {
  panic: /^(panic|fatal error): /,
  'missing-kind': /no matches for kind/,
  'lost-lease': /leader election lost/,
  'bad-flag': /^(unknown flag|flag provided but not defined|invalid argument)/,
};

/** What a provider logged before its last crash: a known cause of an exit, or else its last error. */
export function lastWordsOf(provider: ProviderId, context: Context): LogResult<string> {
  const lines = linesFor(context, { provider, previous: true, since: undefined });
  const known = firstMatch(context, lines, { provider, previous: true, signatures: KNOWN_EXITS });
  // An error about one object does not end the process.
  const fatal = lines.filter(({ isError, objects }) => isError && !Object.keys(objects).length);
  return known.match ? known : firstMatch(context, fatal, { provider, previous: true, signatures: { error: /./ } });
}
