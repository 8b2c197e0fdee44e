import type { CloudCredential, CloudServer } from '../../../inventory/cloud';
import { at, flag, list, numberAt, text, texts } from '../../../inventory/fields';
import { mapStrings } from '../../../util/collections';
import { redactMessage } from '../../../util/redact';
import { storedClusterReading } from '../../bundle/stored';
import type { Source } from '../source';

/** The latest time that a Date can hold. */
const END_OF_TIME = 8.64e15;

function storedCredential(raw: unknown): CloudCredential {
  const expiresAt = numberAt(raw, 'expiresAt');
  return {
    secret: { kind: 'Secret', namespace: text(raw, 'secret.namespace') ?? null, name: text(raw, 'secret.name') ?? '' },
    rejected: text(raw, 'rejected'),
    isForeign: flag(raw, 'isForeign') || undefined,
    expiresAt: expiresAt !== undefined && Math.abs(expiresAt) < END_OF_TIME ? expiresAt : undefined,
    expiryUnknown: text(raw, 'expiryUnknown'),
  };
}

const storedServer = (raw: unknown): CloudServer => ({
  id: text(raw, 'id') ?? '',
  status: text(raw, 'status') ?? 'UNKNOWN',
  taskState: text(raw, 'taskState'),
  isLocked: flag(raw, 'isLocked') || undefined,
  fault: text(raw, 'fault'),
  console: texts(raw, 'console'),
  consoleProblem: text(raw, 'consoleProblem'),
});

export const cloudSource: Source<'clouds'> = {
  id: 'clouds',
  open: async (management, access) => (await import('./read')).cloudReader(management, access),
  // Faults and console lines were masked when they were read.
  toBundle: (readings) => readings.map((each) => ({ ...each, problem: mapStrings(each.problem, redactMessage) })),
  fromBundle(raw) {
    const reading = storedClusterReading(raw);
    return (
      reading && {
        ...reading,
        otherProvider: text(raw, 'otherProvider'),
        credentials: at(raw, 'credentials') ? list(raw, 'credentials').map(storedCredential) : undefined,
        servers: list(raw, 'servers').map(storedServer),
      }
    );
  },
};
