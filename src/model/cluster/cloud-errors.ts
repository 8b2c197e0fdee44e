// OpenStack's errors as CAPO passes them on, in a condition, an event or its log.

import { parseApiError } from '../api-error';

const CLOUD_ERRORS = {
  'cloud-unreachable': /dial tcp|no such host|x509: |i\/o timeout/,
  credentials:
    /authentication err|auth option failed|did not contain key|clouds credentials|authenticat(e|ion ?failed)|requires authentication|Application Credential|secrets? "[^"]*" not found/i,
  quota: /quota|LimitExceeded/i,
  'subnet-full': /No more IP addresses|IpAddressGenerationFailure/,
  'no-capacity': /No valid host/i,
  'image-not-active': /Image \S+ is not active/,
  'image-not-found': /no images were found|Image \S+ could not be found/,
  'image-ambiguous': /too many images were found/,
  'flavor-not-found': /no flavors were found|Flavor \S+ could not be found/,
  'flavor-too-small':
    /Flavor's (disk|memory) is (too )?small|cannot be smaller than the image|Only volume-backed servers|doesn't fit in a volume/,
  'key-pair-not-found': /Invalid key_name/,
};

/** How gophercloud introduces the body of an answer. */
const HTTP_ERROR = /when accessing \[([^\]]*)\], but got (\d+) instead:? ?|\], error message: /g;

const inGibibytes = (message: string): string =>
  message.replace(/\b(\d{10,15}) bytes/g, (_, bytes: string) => `${Number((Number(bytes) / 2 ** 30).toFixed(1))} GiB`);

/** The cloud's own sentence in an error, without the request and the JSON around it. */
export function cloudMessageIn(error: string): string | undefined {
  const answer = [...error.matchAll(HTTP_ERROR)].at(-1);
  if (!answer) return undefined;
  const body = error.slice(answer.index + answer[0].length).trim();
  const message = /"(?:message|faultstring)": ?"([^"\\]*(?:\\.[^"\\]*)*)"/.exec(body)?.[1]?.replace(/\\(["\\])/g, '$1');
  // In a log line or a bundle, the JSON has been reduced to its message already.
  if (message ?? /^[A-Za-z]/.test(body)) {
    return inGibibytes(message ?? body)
      .replaceAll('\\n', ' ')
      .trim();
  }
  return answer[1] && `OpenStack answers ${answer[1]} with status ${answer[2] ?? ''}`;
}

/** Which of the cloud's errors this is. Undefined if it is none, such as a refusal by the management cluster's API. */
export function cloudReasonIn(error: string): keyof typeof CLOUD_ERRORS | 'cloud-error' | undefined {
  const refusal = parseApiError(error);
  if (refusal && refusal.kind !== 'missing') return undefined;
  const known = (Object.keys(CLOUD_ERRORS) as (keyof typeof CLOUD_ERRORS)[]).find((key) =>
    CLOUD_ERRORS[key].test(error),
  );
  return known ?? (cloudMessageIn(error) ? 'cloud-error' : undefined);
}

export const isLockRefusal = (error: string): boolean => /Instance \S+ is locked/.test(error);
