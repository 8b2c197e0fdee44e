// What a server's console log says about a Node that does not appear.
import { unique } from '../../util/collections';
import { redactMessage } from '../../util/redact';
import { oneLine } from '../../util/words';

const MOST_LINES = 6;
const LONGEST_LINE = 600;

const JOINED = /This node has joined the cluster|control-plane has initialized successfully/;
/** After one of these, nothing on the server tries again. */
const GAVE_UP =
  /Failed to run module scripts[-_]user|Kernel panic - not syncing|No bootable device|Used fallback datasource|Failed loading yaml blob/;
/** The most telling first. */
const ERRORS = [
  /\[ERROR [\w-]+\]/,
  /error execution phase/,
  /No space left on device/,
  /Kernel panic - not syncing|No bootable device/,
  /No active metadata service found|Used fallback datasource|Failed loading yaml blob/,
  /^.{0,60}cloud-init\[\d+\]: .*(?:: not found|command not found|\berror: |\bE: |curl: \(\d+\))/,
  /Failed to run module/,
];

/** The kernel's clock and the process that wrote the line. */
const PREFIX = /^(?:\[ *[\d.]+\] *)?(?:cloud-init\[\d+\]: *)?(?:\[?\d{4}-\d\d-\d\d [\d:,]+\]?(?: -)? )?/;
const isTelling = (line: string) => JOINED.test(line) || ERRORS.some((pattern) => pattern.test(line));

/** The few lines that are kept of a console log, masked. It can hold a join token, and whatever a script has printed. */
export function tellingLines(log: string): string[] {
  const lines = log
    .split(/[\r\n]+/)
    .map((line) => line.slice(0, 10 * LONGEST_LINE))
    .filter(isTelling)
    .map((line) => redactMessage(oneLine(line)).slice(0, LONGEST_LINE));
  const distinct = unique(lines.toReversed()).reverse();
  // The first error is often the cause, and the last lines say how it ended.
  return distinct.length > MOST_LINES
    ? [...distinct.slice(0, MOST_LINES / 2), ...distinct.slice(-MOST_LINES / 2)]
    : distinct;
}

export const withoutPrefix = (line: string): string => line.replace(PREFIX, '');

export type Boot = { outcome: 'joined' | 'undecided' } | { outcome: 'failing' | 'failed'; error: string };

/** `failing`: there are errors, and the boot may still get past them. */
export function bootOf(lines: string[]): Boot {
  if (lines.some((line) => JOINED.test(line))) return { outcome: 'joined' };
  const [error] = ERRORS.flatMap((pattern) => lines.findLast((line) => pattern.test(line)) ?? []);
  if (!error) return { outcome: 'undecided' };
  return { outcome: lines.some((line) => GAVE_UP.test(line)) ? 'failed' : 'failing', error: withoutPrefix(error) };
}

const ADVICE: [RegExp, string][] = [
  [
    /metadata service|fallback datasource/,
    'The server did not get its bootstrap data. Check that the subnet reaches the metadata service, or set configDrive in the machine template.',
  ],
  [/No space left/, 'Give the machines a larger root volume, or a flavor with a larger disk.'],
  [/\[ERROR (NumCPU|Mem)\]/, 'Choose a larger flavor.'],
  [/ImagePull|pull image/, 'Make sure that the server can reach the image registry, and that the images are there.'],
  [
    /JWS signature|token id .* is invalid|Unauthorized/,
    'The bootstrap token was no longer valid when the server used it. A new Machine gets a new one.',
  ],
  [/x509: /, "Check the server's clock, and that the API server's certificate is valid for the cluster's endpoint."],
  [/no such host|lookup \S+ on /, "The server cannot resolve names. Check the subnet's DNS servers."],
  [
    /couldn't validate the identity of the API Server|dial tcp|Client\.Timeout/,
    "The server cannot reach the cluster's API server. Check the load balancer, the router and the security groups.",
  ],
  [/Kernel panic|No bootable device|kubeadm: (command )?not found/, 'The node image is broken. Use one that works.'],
];

export const adviceOnBoot = (error: string): string =>
  ADVICE.find(([pattern]) => pattern.test(error))?.[1] ?? 'Fix what the console log shows.';
