import { outputOption } from '../options';
import type { CommandDefinition } from './definition';

export const explainCommand: CommandDefinition = {
  name: 'explain',
  argument: ['[code]', 'a finding; without one, list them'],
  summary: 'show the manual page of a finding',
  options: () => [outputOption(['text', 'json'])],
  examples: [
    ['List the findings', ''],
    ['Read about one', 'addon-hook-lost'],
  ],
  load: () => import('../commands/explain'),
};
