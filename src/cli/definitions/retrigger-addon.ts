import { Option } from 'commander';
import { DATA_FORMATS } from '../../output/formats';
import { writeOptions } from '../options';
import type { CommandDefinition } from './definition';

export const retriggerAddonCommand: CommandDefinition = {
  name: 'retrigger-addon',
  argument: ['<cluster>', 'a workload cluster'],
  summary: 'make the operator run the addon step again',
  options: () => [
    new Option('--reapply', 'rewrite every object of the addon, also of a healthy one'),
    ...writeOptions(DATA_FORMATS),
  ],
  examples: [
    ['See what it would do', 'web -n team-a --dry-run'],
    ['Repair a blocked hook', 'web -n team-a'],
  ],
  load: () => import('../commands/retrigger-addon'),
};
