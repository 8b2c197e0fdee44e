// The helm program. Nothing here lets it see a cluster.
import os from 'node:os';
import pLimit from 'p-limit';
import { redactMessage } from '../../../util/redact';
import { MASK } from '../../../util/secrets-values';
import { oneLine } from '../../../util/words';
import { Unreadable } from '../workload/unreadable';
import { runProgram } from './program';

const LONGEST_ERROR = 400;

const limit = pLimit(os.availableParallelism());

/** The release itself is at fault, so the operator fails on it too. */
export class RenderFailure extends Error {
  constructor(
    message: string,
    readonly stage?: string,
  ) {
    super(message);
  }
}

function errorOf(stderr: string): string {
  const error = stderr.slice(Math.max(stderr.search(/^Error: /m), 0)).replace(/^Error: |^Use --debug flag.*/gm, '');
  // The YAML parser quotes what it cannot read, which may be a Secret's value.
  const [before = '', aboutYaml = ''] = error.split(/(?=\byaml: )(.*)/s);
  return oneLine(redactMessage(before + aboutYaml.replace(/['"`].*['"`]/s, MASK))).slice(0, LONGEST_ERROR);
}

/** Returns its output. An error that helm itself reports is thrown as a RenderFailure. */
export async function helm(args: string[], options: { cwd: string; input?: string }): Promise<string> {
  const { failed, stdout, stderr } = await limit(() => runProgram('helm', args, options));
  if (failed === 'not-installed') {
    throw new Unreadable('helm is not on PATH, and it renders the charts. Install Helm 3, or leave out --charts');
  }
  if (failed === 'stopped') throw new Unreadable(`helm was stopped: ${stderr}`);
  if (failed) throw new RenderFailure(errorOf(stderr));
  return stdout;
}

/** For a release that the cluster already runs. If that does not render, nothing can be compared with it. */
export const asUnreadable =
  (className: string) =>
  (error: unknown): never => {
    if (!(error instanceof RenderFailure)) throw error;
    const chart = error.stage ? `stage ${error.stage}` : 'the addon';
    throw new Unreadable(`${chart} of ${className} does not render: ${error.message}`);
  };
