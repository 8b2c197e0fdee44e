/** kubectl's connection flags, as parsed. */
export interface ConnectionFlags {
  kubeconfig?: string;
  context?: string;
  cluster?: string;
  user?: string;
  namespace?: string;
  server?: string;
  token?: string;
  certificateAuthority?: string;
  clientCertificate?: string;
  clientKey?: string;
  insecureSkipTlsVerify?: boolean;
  tlsServerName?: string;
  as?: string;
  asUid?: string;
  asGroup?: string[];
  asUserExtra?: string[];
  /** In milliseconds; 0 means none. */
  requestTimeout?: number;
  cacheDir?: string;
  disableCompression?: boolean;
}

export const withoutCredentials = (url: string): string => url.replace(/^(\w+:\/\/)?[^/]*@/, '$1');

/** The flags that a printed command must repeat to reach the same server as the same user. Never a token. */
export function flagsToRepeat(flags: ConnectionFlags): string[] {
  const values = {
    kubeconfig: flags.kubeconfig,
    context: flags.context,
    cluster: flags.cluster,
    user: flags.user,
    server: flags.server && withoutCredentials(flags.server),
    'certificate-authority': flags.certificateAuthority,
    'tls-server-name': flags.tlsServerName,
    'client-certificate': flags.clientCertificate,
    'client-key': flags.clientKey,
    as: flags.as,
    'as-uid': flags.asUid,
    'as-group': flags.asGroup,
    'as-user-extra': flags.asUserExtra,
  };
  return [
    ...Object.entries(values).flatMap(([name, given]) =>
      [given ?? []].flat().flatMap((value) => (value ? [`--${name}`, value] : [])),
    ),
    ...(flags.insecureSkipTlsVerify ? ['--insecure-skip-tls-verify'] : []),
  ];
}
