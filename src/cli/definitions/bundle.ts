import { Option } from '@commander-js/extra-typings';
import { deepOptions, sourceOptions, workloadOptions } from '../options';
import { ANY_CLUSTER, type CommandDefinition, type Parsed } from './definition';

const options = () =>
  [
    ...sourceOptions(),
    ...workloadOptions(),
    ...deepOptions(),
    new Option('--out <path>', 'file to write, or - for stdout'),
    new Option('--force', 'overwrite that file'),
    new Option('--logs', "add the providers' log lines about these clusters").conflicts('filename'),
  ] as const;
export type BundleOptions = Parsed<typeof options>;

export const bundleCommand: CommandDefinition<BundleOptions> = {
  name: 'bundle',
  argument: ANY_CLUSTER,
  summary: 'save a redacted snapshot for a bug report',
  options,
  examples: [['One cluster, with logs', 'web -n team-a --logs --out web.json']],
  load: () => import('../commands/bundle'),
};
