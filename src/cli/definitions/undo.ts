import { DATA_FORMATS } from '../../output/formats';
import { writeOptions } from '../options';
import type { CommandDefinition } from './definition';

export const undoCommand: CommandDefinition = {
  name: 'undo',
  argument: ['[id]', 'a journal entry; without one, list them'],
  summary: 'reverse a repair',
  options: () => writeOptions(DATA_FORMATS),
  examples: [
    ['List the journal', ''],
    ['Reverse one entry', '20260301-143000-5fa3c1'],
  ],
  load: () => import('../commands/undo'),
};
