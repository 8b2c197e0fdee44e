import { at } from '../../../inventory/fields';
import { redactMessage } from '../../../util/redact';
import { storedClusterReading } from '../../bundle/stored';
import type { Source } from '../source';
import { storedComparison } from './stored';

export const chartSource: Source<'charts'> = {
  id: 'charts',
  open: async (management, access) => (await import('./read')).chartReader(management, access),
  // A comparison holds no value that could be a secret. A forecast does, and is only made for a preflight.
  toBundle: (readings) =>
    readings.map(({ cluster, problem, comparison }) => ({
      cluster,
      problem: problem && { ...problem, message: redactMessage(problem.message) },
      comparison,
    })),
  fromBundle(raw) {
    const reading = storedClusterReading(raw);
    return reading && { ...reading, comparison: storedComparison(at(raw, 'comparison')) };
  },
};
