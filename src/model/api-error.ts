// The ways in which a Kubernetes API server refuses a request. Every controller passes these on in the same words.

export type Refusal =
  | { kind: 'policy' | 'webhook' | 'webhook-down' | 'quota' | 'namespace-ending'; name: string }
  | { kind: 'rbac'; name: string; verb: string; resource: string; namespace?: string }
  | { kind: 'missing' | 'invalid'; name: string; resource: string };

export type ApiError = Refusal & {
  /** The message from the refused object on, without the controller's own chain of "failed to". */
  words: string;
  /** For a policy engine's webhook: the policy that it applied. */
  rule?: string;
  /** Whose API server answered, if the message shows that. */
  server?: 'management' | 'workload';
};

const OBJECT = String.raw`(?<resource>[A-Za-z][\w.-]{0,200}) "(?<name>[^"]*)"`;

const PATTERNS: [Refusal['kind'], RegExp][] = [
  ['policy', /ValidatingAdmissionPolicy '(?<name>[^']+)'/],
  ['webhook', /admission webhook "(?<name>[^"]+)" denied the request/],
  ['webhook-down', /failed calling webhook "(?<name>[^"]+)"/],
  ['quota', /(?:exceeded|failed|status unknown for) quota: (?<name>[\w.-]+)/],
  ['namespace-ending', /in namespace (?<name>\S+) because it is being terminated/],
  [
    'rbac',
    /User "(?<name>[^"]+)" cannot (?<verb>\w+) resource "(?<resource>[^"]+)" in API group "(?<group>[^"]*)"(?: in the namespace "(?<namespace>[^"]+)")?/,
  ],
  ['invalid', new RegExp(String.raw`(?<![\w.-])${OBJECT} is invalid`)],
  // Pods and Nodes come and go in every rollout.
  ['missing', new RegExp(String.raw`(?<![\w.-])(?!(?:[Pp]od|[Nn]ode)s? )${OBJECT} not found`)],
];

/** As Kyverno and Gatekeeper name it. */
const ENGINE_RULE = /(?:due to the following policies\s+|denied the request: \[)([\w.-]+)/;

const REFUSED_OBJECT = /(?<![\w.-])[A-Za-z][\w.-]{0,200}(?: "[^"]*")? is forbidden: /;

/** What Cluster API's controllers read and write in a workload cluster. */
const IN_WORKLOAD =
  /bootstrap[- ]token|kubeadm-config|kubelet-config|kube-proxy|coredns|kube-system|\b(?:nodes?|pods?|daemonsets?|deployments?|clusterrole(?:binding)?s?)(?:\.[\w.]+)? "|\b(?:cordon|evict)|User "(?:kubernetes-admin|cluster-api-manager)/i;
const IN_MANAGEMENT = /\.x-k8s\.io\b|\bsecrets? "|User "system:serviceaccount:/i;

function serverOf(message: string, words: string): ApiError['server'] {
  // The refused object decides. The steps before it may name objects of either cluster.
  for (const part of [words.replace(/: .*/s, ''), message]) {
    if (IN_WORKLOAD.test(part)) return 'workload';
    if (IN_MANAGEMENT.test(part)) return 'management';
  }
  return undefined;
}

export function parseApiError(message: string): ApiError | undefined {
  for (const [kind, pattern] of PATTERNS) {
    const match = pattern.exec(message);
    if (!match?.groups) continue;
    const { name = '', verb = '', resource = '', group, namespace } = match.groups;
    const words = message.slice(Math.min(match.index, REFUSED_OBJECT.exec(message)?.index ?? Infinity));
    const qualified = group ? resource.replace(/^[^/]+/, `$&.${group}`) : resource;
    return {
      kind,
      name,
      verb,
      resource: qualified,
      namespace,
      words,
      rule: ENGINE_RULE.exec(words)?.[1],
      server: serverOf(message, words),
    };
  }
  return undefined;
}

/** Go joins the errors of several requests as `[a, b]`, and they mostly repeat one refusal. */
export const firstOfErrors = (words: string): string => words.replace(/, failed to .*\]$/s, '');

/** A rule forbids the request, so one such answer is proof enough. */
export const isDenial = (message: string): boolean =>
  ['policy', 'webhook', 'quota', 'rbac', 'namespace-ending'].includes(parseApiError(message)?.kind ?? '');

/** Two writers met, or an object went away during a write. The next attempt succeeds. */
export const isPassingConflict = (message: string): boolean =>
  /the object has been modified|uid mismatch|no new finalizers can be added|Precondition failed: UID/.test(message);

export const isPanic = (message: string): boolean => /\bpanic: |Observed a panic/.test(message);

/** Why a workload cluster's API cannot be used with the kubeconfig in its Secret. */
export const ACCESS_ERRORS = {
  'kubeconfig-missing': /secrets? "[^"]*-kubeconfig" not found/i,
  'certificates-expired': /certificate has expired|expired certificate/,
  'kubeconfig-rejected':
    /\bUnauthorized\b|provide credentials|must be logged in|(?:accept|reject)(?:s|ed)? (?:the|your|these) credentials|tls: (?:bad|unknown) certificate/i,
  'kubeconfig-invalid':
    /signed by unknown authority|certificate is valid for|error loading config|invalid configuration|couldn't get version\/kind|yaml: |failed to find any PEM|unable to (?:load|parse)/,
};

/** The line in which Cluster API says why it cannot connect to a workload cluster. The second form is that of 1.8. */
export const CONNECTION_ERROR = /^Connect failed|cluster accessor/;
