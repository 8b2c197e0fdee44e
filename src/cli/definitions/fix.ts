import { Option } from 'commander';
import { DATA_FORMATS } from '../../output/formats';
import { codesOption, scopeOptions, writeOptions } from '../options';
import { ANY_CLUSTER, type CommandDefinition } from './definition';

export const fixCommand: CommandDefinition = {
  name: 'fix',
  argument: ANY_CLUSTER,
  summary: 'plan and apply every known repair',
  options: () => [
    ...scopeOptions(),
    codesOption('--only <code>', 'repair only this finding; repeatable'),
    new Option('--keep-going', 'go on after a repair has failed'),
    ...writeOptions(DATA_FORMATS),
  ],
  examples: [
    ['See the plan for all clusters', '-A --dry-run'],
    ["Remove CAPO's left-over webhooks", '--only webhook-stale'],
  ],
  load: () => import('../commands/fix'),
};
