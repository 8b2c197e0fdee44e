import { spawn } from 'node:child_process';
import { isatty } from 'node:tty';
import { at, flag, list, text, texts, time } from '../../inventory/fields';
import { cannotTell, messageOf, systemCode } from '../../util/errors';
import { readPem, type Connection } from './connection';
import type { Credential } from './credential';

function clusterInfo({ cluster }: Connection): object {
  const extension = list(cluster, 'extensions').find(
    (entry) => text(entry, 'name') === 'client.authentication.k8s.io/exec',
  );
  return {
    server: cluster.server,
    'tls-server-name': cluster['tls-server-name'],
    'insecure-skip-tls-verify': cluster['insecure-skip-tls-verify'],
    'certificate-authority-data': readPem(cluster, 'certificate-authority'),
    'proxy-url': cluster['proxy-url'],
    config: at(extension, 'extension') ?? null,
  };
}

function parseCredential(output: string, command: string): Credential {
  let status: unknown;
  try {
    status = at(JSON.parse(output), 'status');
  } catch {
    // The parser's message would quote the output, which may be a token.
  }
  const [token, cert, key] = ['token', 'clientCertificateData', 'clientKeyData'].map((field) => text(status, field));
  if (!token && !(cert && key)) {
    throw cannotTell(`the credential plugin ${command} printed no ExecCredential with a token or a certificate`);
  }
  const base64 = (pem: string | undefined) => pem && Buffer.from(pem).toString('base64');
  return { token, certData: base64(cert), keyData: base64(key), expires: time(status, 'expirationTimestamp') };
}

/** Runs a kubeconfig's credential plugin as client-go does: with the user's stderr, and a terminal's stdin. */
export async function runExecPlugin(connection: Connection): Promise<Credential> {
  const exec = at(connection.user, 'exec');
  const command = text(exec, 'command') ?? '';
  const mode = text(exec, 'interactiveMode') ?? 'IfAvailable';
  const interactive = mode !== 'Never' && isatty(0);
  if (mode === 'Always' && !interactive) {
    throw cannotTell(`the credential plugin ${command} needs a terminal, and there is none`);
  }
  const spec = { interactive, cluster: flag(exec, 'provideClusterInfo') ? clusterInfo(connection) : undefined };
  const env = {
    ...process.env,
    ...Object.fromEntries(list(exec, 'env').map((entry) => [text(entry, 'name') ?? '', text(entry, 'value') ?? ''])),
    KUBERNETES_EXEC_INFO: JSON.stringify({ kind: 'ExecCredential', apiVersion: text(exec, 'apiVersion'), spec }),
  };
  const output = await new Promise<string>((resolve, reject) => {
    const child = spawn(command, texts(exec, 'args'), {
      env,
      stdio: [interactive ? 'inherit' : 'ignore', 'pipe', 'inherit'],
    });
    const chunks: Buffer[] = [];
    child.stdout.on('data', (chunk: Buffer) => chunks.push(chunk));
    child.on('error', (error) => {
      const problem = systemCode(error) === 'ENOENT' ? 'was not found' : `cannot be run: ${messageOf(error)}`;
      reject(cannotTell(`the credential plugin ${command} ${problem}`, text(exec, 'installHint')));
    });
    child.on('close', (code) => {
      const problem = code === null ? 'was killed' : `failed with exit code ${code}`;
      if (code === 0) resolve(Buffer.concat(chunks).toString());
      else reject(cannotTell(`the credential plugin ${command} ${problem}`));
    });
  });
  return parseCredential(output, command);
}
