// All that reads a cluster or a file. It is loaded only when needed, which keeps --help, explain and completion fast.
import { useStreams } from './terminal/streams';

useStreams();

export { run as bundle } from './commands/bundle';
export { run as doctor } from './commands/doctor';
export { run as fix } from './commands/fix';
export { run as retriggerAddon } from './commands/retrigger-addon';
export { run as stacks } from './commands/stacks';
export { run as undo } from './commands/undo';
export { run as upgradeCheck } from './commands/upgrade-check';
export { lookUp } from './completion-lookup';
