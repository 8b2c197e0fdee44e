import type { CommandDefinition } from './definition';
import { fixCommand } from './fix';
import { retriggerAddonCommand } from './retrigger-addon';
import { undoCommand } from './undo';

export const REPAIR_COMMANDS: CommandDefinition[] = [fixCommand, retriggerAddonCommand, undoCommand];
