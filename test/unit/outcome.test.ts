import { expect, test } from 'vitest';
import { outcomeOf } from '../../src/diagnosis/outcome';
import { DOCTOR_CASES } from '../findings/all';
import { conditionLost } from '../fixtures/faults';
import { addMachine, pause, upgraded, workersRolling } from '../fixtures/upgrade';
import { V2, world } from '../fixtures/world';
import { diagnosisOf } from '../support/judge';
import { judgeTarget } from '../support/preflight';

const sickNode = (minutes) => (w) => w.set(w.machinesOf(w.deployment)[0], 'NodeHealthy', 'False', { minutes });
const QUESTIONS = ['is-the-change-over', 'is-it-over', 'is-it-healthy'];

test.each([
  ['upgraded', upgraded, {}, 'complete complete complete'],
  ['rolling', (w) => workersRolling(w, 1), {}, 'moving moving moving'],
  ['stuck', conditionLost, {}, 'blocked blocked blocked'],
  ['idle and paused', pause, {}, 'complete held held'],
  ['scaling', (w) => addMachine(w, w.deployment, 'joining', 1), {}, 'complete moving moving'],
  ['with a Node that has just failed', sickNode(0), {}, 'complete moving moving'],
  ['with a Node that has stayed down', sickNode(30), {}, 'complete moving blocked'],
  ['unreadable', upgraded, { forbidden: ['Machine'] }, 'unknown unknown unknown'],
])('a cluster that is %s', (_, change, options, expected) => {
  const [verdict] = diagnosisOf(world('v1beta2', change), options).verdicts;
  expect(QUESTIONS.map((question) => outcomeOf(verdict, question).is).join(' ')).toBe(expected);
});

test('the soak passes no cluster that the preflight refuses for one of its findings', () => {
  let refused = 0;
  for (const { change, story, flavours = ['v1beta2'], state } of DOCTOR_CASES.filter(({ fires }) => fires)) {
    if (state !== 'settled') continue;
    const w = world(flavours.at(-1), change);
    const [verdict] = diagnosisOf(w).verdicts;
    const errors = judgeTarget(w, V2).diagnosis.findings.filter(({ severity }) => severity === 'error');
    // A prediction about the next rollout says nothing against the cluster as it is.
    if (!errors.some(({ id }) => verdict.findings.some((own) => own.id === id))) continue;
    refused++;
    expect(outcomeOf(verdict, 'is-it-healthy').is, story).not.toBe('complete');
  }
  expect(refused).toBeGreaterThan(10);
});
