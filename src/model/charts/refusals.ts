// What the workload cluster's answer to a dry run says about the object.

/**
 * - `invalid`, `immutable`: the API server rejects the object itself.
 * - `denied`: a webhook, a policy or a quota rejects the request, and may reject any request.
 * - `no-right`: the plugin's login may not ask, which says nothing about the operator's.
 */
export type RefusalKind = 'invalid' | 'immutable' | 'denied' | 'no-right';

/** Undefined if the answer is no verdict, such as that of a webhook that is down or that takes no dry runs. */
export function classifyRefusal(status: number, message: string): RefusalKind | undefined {
  if (status === 403 && /User "[^"]*" cannot \w+ resource|attempting to grant RBAC permissions/.test(message)) {
    return 'no-right';
  }
  if (/does not support dry run|failed calling webhook/.test(message)) return undefined;
  if (/admission webhook "|AdmissionPolicy/.test(message) || status === 403) return 'denied';
  if (status === 422 && /immutable|may not change once set|cannot change|updates to .* are forbidden/.test(message)) {
    return 'immutable';
  }
  // A field that the schema lacks, or that has another type, is reported as an error of the server.
  const isMalformed = /failed to create typed patch object|error decoding/.test(message);
  return status === 400 || status === 422 || isMalformed ? 'invalid' : undefined;
}
