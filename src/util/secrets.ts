const MASK = '[masked]';

const SECRET_NAME = String.raw`[\w.-]{0,40}(?:passw(?:or)?d|passphrase|pwd|token|secret|credentials?|(?:api|access|private|client|secret|encryption|certificate)[_-]?key)(?:[_-]?(?:data|id|value))?`;
const QUOTED = String.raw`\\"(?:(?!\\").)*\\"|"(?:[^"\\]|\\.)*"|'[^']*'`;

const PATTERNS: [RegExp, string][] = [
  [/-----BEGIN [A-Z ]*PRIVATE KEY-----[\s\S]*?(?:-----END [A-Z ]*PRIVATE KEY-----|$)/g, MASK],
  // The same, base64-encoded, as a kubeconfig holds it.
  [/\bLS0tLS1CRUdJTi[\w+/=]+/g, MASK],
  [/(:\/\/)[^\s/"]+@/g, `$1${MASK}@`],
  [/([?&](?:[\w-]{0,30}(?:signature|sig|key|auth)|code)=)[^\s&"']+/gi, `$1${MASK}`],
  [/\b(authorization\\?["']?\s*[:=]\s*\\?["'[]?(?:\w+ )?)[^\s"'\\]+/gi, `$1${MASK}`],
  [/\b(Bearer|Basic) (?![a-z]+\b(?![-_.=+/]))[\w.~+/=-]{6,}/g, `$1 ${MASK}`],
  // `token: the server…` is prose in a wrapped Go error; `token=the` is a value.
  [
    new RegExp(
      String.raw`\b(${SECRET_NAME}\\?["']?\s*(?:=|:(?! (?:[Tt]he|failed|unable|error|not|no|invalid|cannot|Secret|secrets?|Get|Post) ))\s*)(?!\[masked\])(?:${QUOTED}|[^\s,;&"'}]+)`,
      'gi',
    ),
    `$1${MASK}`,
  ],
  [new RegExp(String.raw`(--${SECRET_NAME} )[^\s-]\S*`, 'gi'), `$1${MASK}`],
  // Cluster API quotes the value of a topology variable that it refuses.
  [
    new RegExp(
      String.raw`((?:variables|overrides)\[[^\]]*\][\w.[\]]*: (?:Invalid|Unsupported) value: )(?:${QUOTED}|\{.*\}|\S+)`,
      'g',
    ),
    `$1${MASK}`,
  ],
  // JSON web tokens, kubeadm bootstrap tokens, Keystone tokens, and the prefixes of GitHub, GitLab and AWS.
  [/\beyJ[\w-]{5,}\.[\w-]{5,}(?:\.[\w-]*)?/g, MASK],
  [/(?<![\w.-])[a-z0-9]{6}\.(?=[a-z]*\d)[a-z0-9]{16}(?![\w-]|\.\w)/g, MASK],
  [/\b(?:gAAAAA[\w=-]{20,}|gh[pousr]_\w{16,}|github_pat_\w{16,}|glpat-[\w-]{16,}|AKIA[A-Z0-9]{16})/g, MASK],
];

/** Masks what looks like a credential in free text, such as a controller's message or log. */
export function maskSecrets(text: string): string {
  return PATTERNS.reduce((masked, [pattern, replacement]) => masked.replace(pattern, replacement), text);
}
