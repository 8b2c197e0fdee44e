import { DATA_FORMATS } from '../../output/formats';
import { readOptions } from '../options';
import type { CommandDefinition } from './definition';

export const stacksCommand: CommandDefinition = {
  name: 'stacks',
  summary: 'list the usable releases, who runs on each, and the open upgrades',
  options: () => readOptions(DATA_FORMATS),
  examples: [['The stacks of a namespace', '-n team-a']],
  load: () => import('../commands/stacks'),
};
