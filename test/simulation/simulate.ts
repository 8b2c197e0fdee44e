import fc from 'fast-check';
import { play } from './play';
import { scenario } from './scenario';

/** Plays `count` scenarios. Returns what the runs ended with, and for a broken promise its smallest scenario and log. */
export async function simulate(count, seed, { shrinks = true } = {}) {
  const exits = {};
  const property = fc.asyncProperty(scenario, async (chosen) => {
    const result = await play(chosen);
    for (const exit of result.exits) exits[exit] = (exits[exit] ?? 0) + 1;
    return result.broken.length === 0;
  });
  const { failed, counterexample, numRuns, errorInstance } = await fc.check(property, {
    numRuns: count,
    seed,
    endOnFailure: !shrinks,
  });
  if (!failed) return { exits };
  const { broken, log } = await play(counterexample[0]).catch(() => ({ broken: [errorInstance.stack], log: [] }));
  const heading = `Scenario ${numRuns} of seed ${seed} breaks ${broken[0]}`;
  return { exits, failure: [heading, JSON.stringify(counterexample[0]), ...log].join('\n') };
}
