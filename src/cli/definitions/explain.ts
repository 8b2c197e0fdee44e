import { outputOption } from '../options';
import type { CommandDefinition, Parsed } from './definition';

const options = () => [outputOption(['text', 'json'])] as const;

export const explainCommand: CommandDefinition<Parsed<typeof options>> = {
  name: 'explain',
  argument: ['[code]', 'a finding; without one, list them'],
  summary: 'show the manual page of a finding',
  options,
  examples: [
    ['List the findings', ''],
    ['Read about one', 'addon-hook-lost'],
  ],
  load: () => import('../commands/explain'),
};
