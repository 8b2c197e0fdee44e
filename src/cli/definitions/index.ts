import { bundleCommand } from './bundle';
import type { CommandDefinition } from './definition';
import { doctorCommand } from './doctor';
import { explainCommand } from './explain';
import { providersCommand } from './providers';
import { REPAIR_COMMANDS } from './repairs';
import { stacksCommand } from './stacks';
import { upgradeCommand } from './upgrade';
import { upgradeCheckCommand } from './upgrade-check';

export const COMMANDS: CommandDefinition[] = [
  doctorCommand,
  upgradeCommand,
  upgradeCheckCommand,
  ...REPAIR_COMMANDS,
  stacksCommand,
  providersCommand,
  bundleCommand,
  explainCommand,
];
