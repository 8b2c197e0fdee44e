import { Option } from '@commander-js/extra-typings';
import { DATA_FORMATS } from '../../output/formats';
import { readOptions } from '../options';
import type { CommandDefinition, Parsed } from './definition';

const options = () =>
  [
    ...readOptions(DATA_FORMATS),
    new Option('--charts', "also show newer releases at the release source; reads the operator's Secret").conflicts(
      'filename',
    ),
    new Option(
      '--releases <source>',
      'as --charts, but ask oci://HOST/REPOSITORY, github:OWNER/REPOSITORY or a folder, and read no Secret',
    ).conflicts('filename'),
  ] as const;
export type StacksOptions = Parsed<typeof options>;

export const stacksCommand: CommandDefinition<StacksOptions> = {
  name: 'stacks',
  summary: 'list the usable releases, who runs on each, and the open upgrades',
  options,
  examples: [
    ['The stacks of a namespace', '-n team-a'],
    ['With the releases that it does not list yet', '-n team-a --charts'],
  ],
  load: () => import('../commands/stacks'),
};
