import { Option } from '@commander-js/extra-typings';
import { DATA_FORMATS } from '../../output/formats';
import { writeOptions } from '../options';
import type { CommandDefinition, Parsed } from './definition';

const options = () =>
  [
    new Option('--reapply', 'rewrite every object of the addon, also of a healthy one'),
    ...writeOptions(DATA_FORMATS),
  ] as const;
export type RetriggerAddonOptions = Parsed<typeof options>;

export const retriggerAddonCommand: CommandDefinition<RetriggerAddonOptions> = {
  name: 'retrigger-addon',
  argument: ['<cluster>', 'a workload cluster'],
  summary: 'make the operator run the addon step again',
  options,
  examples: [
    ['See what it would do', 'web -n team-a --dry-run'],
    ['Repair a blocked hook', 'web -n team-a'],
  ],
  load: () => import('../commands/retrigger-addon'),
};
