import { abortUpgradeCommand } from './abort-upgrade';
import type { CommandDefinition } from './definition';
import { fixCommand } from './fix';
import { replaceMachineCommand } from './replace-machine';
import { retriggerAddonCommand } from './retrigger-addon';
import { undoCommand } from './undo';

export const REPAIR_COMMANDS: CommandDefinition[] = [
  fixCommand,
  retriggerAddonCommand,
  abortUpgradeCommand,
  replaceMachineCommand,
  undoCommand,
];
