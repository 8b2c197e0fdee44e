import { DATA_FORMATS } from '../../output/formats';
import { MINUTE } from '../../util/time';
import { stuckAfterOption, writeOptions } from '../options';
import type { CommandDefinition, Parsed } from './definition';

const options = () => [stuckAfterOption(), ...writeOptions(DATA_FORMATS, 30 * MINUTE)] as const;

export const replaceMachineCommand: CommandDefinition<Parsed<typeof options>> = {
  name: 'replace-machine',
  argument: ['<machine>', 'a Machine that has failed to come up'],
  summary: 'delete a failed Machine, and follow its replacement',
  options,
  examples: [
    ['See the cause and the plan', 'web-worker-x7k2p -n team-a --dry-run'],
    ['Replace it', 'web-worker-x7k2p -n team-a'],
  ],
  load: () => import('../commands/replace-machine'),
};
