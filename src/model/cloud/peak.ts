// The arithmetic of a rollout's peak, for one quota.

/** What some work takes beyond the use at its start. */
export interface Demand {
  /** At its highest. Never negative, and never less than `lasting`. */
  peak: number;
  /** Once it is done. Negative if the new machines are smaller. */
  lasting: number;
}

export const sum = (amounts: number[]): number => amounts.reduce((total, amount) => total + amount, 0);

/** The peak comes at the end if the machines grow, and at the start if they shrink. `surge` is at most `machines`. */
export function rolloutDemand(machines: number, surge: number, before: number, after: number): Demand {
  return {
    peak: surge * after + (machines - surge) * Math.max(after - before, 0),
    lasting: machines * (after - before),
  };
}

/** What the `count` highest of these add while they run. */
const highest = (demands: Demand[], count: number): number =>
  sum(
    demands
      .map(({ peak, lasting }) => peak - lasting)
      .sort((a, b) => b - a)
      .slice(0, count),
  );

/** They start in this order, and at most `atOnce` run at a time. Any of those that have started may be the slow ones. */
export function inTurn(demands: Demand[], atOnce: number): Demand {
  const peaks = demands.map(({ peak }, index) => {
    const started = demands.slice(0, index);
    return sum(started.map(({ lasting }) => lasting)) + highest(started, atOnce - 1) + peak;
  });
  return { peak: Math.max(0, ...peaks), lasting: sum(demands.map(({ lasting }) => lasting)) };
}

/**
 * The peak for one cluster of a fleet. The clusters of earlier waves are done, and any of its own wave may be done or
 * running. What another cluster frees is not counted on, because that cluster may fail.
 */
export function peakInFleet(own: Demand, earlier: Demand[], wave: Demand[], atOnce: number): number {
  const growing = (demands: Demand[]) => demands.map(({ peak, lasting }) => ({ peak, lasting: Math.max(lasting, 0) }));
  const grown = sum(growing([...earlier, ...wave]).map(({ lasting }) => lasting));
  return grown + highest(growing(wave), atOnce - 1) + own.peak;
}
