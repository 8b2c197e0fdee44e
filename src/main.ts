import { run } from './cli/run';
import { exit } from './cli/terminal/streams';

export function main(args: string[]): void {
  void run(args).then(exit);
}
