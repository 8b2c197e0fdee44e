import { usageError } from '../../../util/errors';
import { storedClusterReading } from '../../bundle/stored';
import type { Source } from '../source';

export const cloudSource: Source<'clouds'> = {
  id: 'clouds',
  open: () => Promise.reject(usageError('--cloud is not available yet')),
  toBundle: (readings) => readings,
  fromBundle: storedClusterReading,
};
