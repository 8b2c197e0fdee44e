import { Option } from '@commander-js/extra-typings';
import { DATA_FORMATS } from '../../output/formats';
import { chartOptions, codesOption, scopeOptions, stuckAfterOption, workloadOptions, writeOptions } from '../options';
import { ANY_CLUSTER, type CommandDefinition, type Parsed } from './definition';

const options = () =>
  [
    ...scopeOptions(),
    codesOption('--only <code>', 'repair only this finding; repeatable'),
    new Option('--keep-going', 'continue after a repair has failed'),
    ...workloadOptions(),
    ...chartOptions(),
    stuckAfterOption(),
    ...writeOptions(DATA_FORMATS),
  ] as const;
export type FixOptions = Parsed<typeof options>;

export const fixCommand: CommandDefinition<FixOptions> = {
  name: 'fix',
  argument: ANY_CLUSTER,
  summary: 'plan and apply every known repair',
  options,
  examples: [
    ['See the plan for all clusters', '-A --dry-run'],
    ['Remove the webhooks that an old CAPO left behind', '--only webhook-stale'],
  ],
  load: () => import('../commands/fix'),
};
