import { DATA_FORMATS } from '../../output/formats';
import { writeOptions } from '../options';
import type { CommandDefinition, Parsed } from './definition';

const options = () => writeOptions(DATA_FORMATS);

export const undoCommand: CommandDefinition<Parsed<typeof options>> = {
  name: 'undo',
  argument: ['[id]', 'a journal entry; without one, list them'],
  summary: 'reverse a repair',
  options,
  examples: [
    ['List the journal', ''],
    ['Reverse one entry', '20260301-143000-5fa3c1'],
  ],
  load: () => import('../commands/undo'),
};
