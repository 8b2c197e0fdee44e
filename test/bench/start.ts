// The commands that read nothing, against Node's own start.
import { compare, plugin } from './measure';
import { reportRatio } from './table';

const COMMANDS = [
  ['`--help`', '--help'],
  ['`explain`', 'explain drain-blocked'],
  ['completion of commands', '__complete do'],
];

export async function benchStart() {
  const ours = COMMANDS.map(([, args]) => plugin(args));
  const [bare, ...starts] = await compare(41, { PATH: process.env.PATH }, [process.execPath, '-e', '0'], ...ours);
  COMMANDS.forEach(([name], index) => reportRatio(`${name} against \`node -e 0\``, starts[index], bare, 2));
}
