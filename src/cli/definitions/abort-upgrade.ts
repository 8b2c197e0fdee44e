import { Option } from '@commander-js/extra-typings';
import { DATA_FORMATS } from '../../output/formats';
import { MINUTE } from '../../util/time';
import { stuckAfterOption, writeOptions } from '../options';
import type { CommandDefinition, Parsed } from './definition';

const options = () =>
  [
    new Option('--to <class>', 'the class that the machines run, if the objects do not show it'),
    stuckAfterOption(),
    ...writeOptions(DATA_FORMATS, 30 * MINUTE),
  ] as const;
export type AbortUpgradeOptions = Parsed<typeof options>;

export const abortUpgradeCommand: CommandDefinition<AbortUpgradeOptions> = {
  name: 'abort-upgrade',
  argument: ['<cluster>', 'a workload cluster'],
  summary: 'call an upgrade off, while that is still possible',
  options,
  examples: [
    ['See whether there is a way back', 'web -n team-a --dry-run'],
    ['Return to the release that the machines run', 'web -n team-a'],
  ],
  load: () => import('../commands/abort-upgrade'),
};
