// npm run simulate -- [COUNT] [SEED] [--no-shrink]
import { simulate } from './simulate';

const [count = 1000, seed = Date.now() % 2 ** 31] = process.argv
  .slice(2)
  .filter((word) => /^\d+$/.test(word))
  .map(Number);
const { exits, failure } = await simulate(count, seed, { shrinks: !process.argv.includes('--no-shrink') });
console.log(
  failure ?? `${count} scenarios of seed ${seed} kept every promise. The runs ended with: ${JSON.stringify(exits)}`,
);
process.exitCode = failure ? 1 : 0;
