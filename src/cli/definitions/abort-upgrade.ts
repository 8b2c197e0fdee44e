import { Option } from 'commander';
import { DATA_FORMATS } from '../../output/formats';
import { MINUTE } from '../../util/time';
import { stuckAfterOption, writeOptions } from '../options';
import type { CommandDefinition } from './definition';

export const abortUpgradeCommand: CommandDefinition = {
  name: 'abort-upgrade',
  argument: ['<cluster>', 'a workload cluster'],
  summary: 'call an upgrade off, while that is still possible',
  options: () => [
    new Option('--to <class>', 'the class that the machines run, if the objects do not show it'),
    stuckAfterOption(),
    ...writeOptions(DATA_FORMATS, 30 * MINUTE),
  ],
  examples: [
    ['See whether there is a way back', 'web -n team-a --dry-run'],
    ['Return to the release that the machines run', 'web -n team-a'],
  ],
  load: () => import('../commands/abort-upgrade'),
};
