// The commands that read nothing, against Node's own start.
import { compare, plugin } from './measure';
import { reportRatio } from './table';

const COMMANDS = [
  ['`--help`', '--help', 2.5],
  ['`explain`', 'explain drain-blocked', 4],
  ['completion of commands', '__complete do', 2.5],
];

export async function benchStart() {
  const ours = COMMANDS.map(([, args]) => plugin(args));
  const [bare, ...starts] = await compare(41, { PATH: process.env.PATH }, [process.execPath, '-e', '0'], ...ours);
  COMMANDS.forEach(([name, , most], index) => reportRatio(`${name} against \`node -e 0\``, starts[index], bare, most));
}
