import { usageError } from '../../../util/errors';
import { storedClusterReading } from '../../bundle/stored';
import type { Source } from '../source';

export const chartSource: Source<'charts'> = {
  id: 'charts',
  open: () => Promise.reject(usageError('--charts is not available yet')),
  toBundle: (readings) => readings,
  fromBundle: storedClusterReading,
};
