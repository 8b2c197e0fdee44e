import { maskLabelledValues } from './secrets-labels';
import { bracketedEnd, delimitedEnd, MASK, replaceValues, wordEnd } from './secrets-values';

/** Credentials that are known by their form alone. */
const TOKEN = new RegExp(
  [
    // A PEM block in base64, as a kubeconfig holds it.
    /\bLS0tLS1CRUdJTi[\w+/=]+/,
    // A JSON web token.
    /(?<![\w-])eyJ[\w-]{5,}\.[\w-]{5,}(?:\.[\w-]*)?/,
    // A kubeadm bootstrap token.
    /(?<![\w.-])[a-z0-9]{6}\.(?=[a-z]{0,15}\d)[a-z0-9]{16}(?![\w-]|\.\w)/,
    // Keystone, GitHub, GitLab and AWS.
    /\b(?:gAAAAA[\w=-]{20,}|gh[pousr]_\w{16,}|github_pat_\w{16,}|glpat-[\w-]{16,}|AKIA[A-Z0-9]{16})/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

const IN_CONTEXT: [RegExp, string][] = [
  [/-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----[\s\S]*?(?:-----END [A-Z ]{0,30}PRIVATE KEY-----|$)/g, MASK],
  // A URL's user part. A password in it may hold a slash, which a port is followed by.
  [/(:\/\/)(?:[^\s/:@"[]{0,80}:(?!\d+\/)[^\s"]{0,200}|[^\s/"]+)@/g, `$1${MASK}@`],
  // The same without a scheme, as in a proxy setting or a database's address.
  [/(?<=^|[\s="'])[\w.-]{1,80}:(?!sha256|\d+\/|\/\/)[^\s"/@]{1,200}@(?!sha256:)/g, `${MASK}@`],
  // A schema's format error repeats the value that it rejects.
  [/(must be of type [\w-]+: )"(?!(?:string|integer|number|boolean|object|array|null)")(?:[^"\\]|\\.)*"/g, `$1${MASK}`],
  [/([?&](?:[\w-]{0,30}(?:signature|sig|key)|code)=)[^\s&"']*[^\s&"':,]/gi, `$1${MASK}`],
  [/\b(Bearer|Basic) (?![a-z]+\b(?![-_.=+/]))[\w.~+/=-]{6,}/g, `$1 ${MASK}`],
];

/** How the API server and the webhooks introduce a value that they refuse. */
const REJECTED_VALUE = /(?:Invalid|Unsupported|Duplicate) value: /g;
/** The fields whose values a user supplies: topology variables, and what goes into bootstrap data. */
const USER_SUPPLIED = /(?:variables|overrides|files|users|Commands|extraArgs|ExtraArgs)\b\S*: $/;

/** An empty value, a missing one and a version are no secrets, and can be the whole cause. */
const HARMLESS_VALUE = /^(""|"?null"?|"v\d+\.\d+\.\d+(-rc\.\d+)?")$/;
const PORT_OR_COUNT = /(?:[pP]ort|[rR]eplicas): $/;
const SELECTOR = /\b(?:selector|labels)(?:\.matchLabels)?: $/;
const LABEL_PAIRS = /^[\w./-]+=[\w.-]*(?:,[\w./-]+=[\w.-]*)*$/;

/** A selector in JSON or Go syntax, as kubectl takes it. */
function asLabelPairs(value: string): string {
  const pairs = value.matchAll(/"([\w./-]{1,317})\\*": ?\\*"([\w.-]{0,63})\\*"/g);
  return [...pairs].map(([, key = '', label = '']) => `${key}=${label}`).join();
}

/** The form in which a refused value can always be shown, if it has one. `before` ends with the field's path. */
function harmlessFormOf(value: string, before: string): string | undefined {
  if (HARMLESS_VALUE.test(value) || (PORT_OR_COUNT.test(before) && /^-?\d{1,7}$/.test(value))) return value;
  if (!SELECTOR.test(before) || USER_SUPPLIED.test(before)) return undefined;
  return LABEL_PAIRS.test(value) ? value : asLabelPairs(value) || undefined;
}

/** Replaces each refused value, given the text before it. */
export function replaceRejectedValues(text: string, hides: (value: string, before: string) => boolean): string {
  return replaceValues(text, REJECTED_VALUE, (start, { index }) => {
    const end = delimitedEnd(text, start) ?? wordEnd(text, start);
    const [value, before] = [text.slice(start, end), text.slice(Math.max(index - 300, 0), index)];
    return { end, text: harmlessFormOf(value, before) ?? (hides(value, before) ? MASK : value) };
  });
}

/** Cluster API quotes whole bootstrap files and variable values when it refuses them. */
const maskRejectedValues = (text: string): string =>
  replaceRejectedValues(
    text,
    (value, before) => bracketedEnd(value, 0) !== undefined || /\\n|\n/.test(value) || USER_SUPPLIED.test(before),
  );

/** Masks the credentials in any text that is printed. Ordinary messages and commands stay as they are. */
export function maskSecrets(text: string): string {
  // Most strings of a report are names, in which only a token's own form could show.
  if (!/[\s:="<%]/.test(text)) return text.replace(TOKEN, MASK);
  const masked = IN_CONTEXT.reduce((rest, [pattern, mask]) => rest.replace(pattern, mask), maskRejectedValues(text));
  return maskLabelledValues(masked).replace(TOKEN, MASK);
}
