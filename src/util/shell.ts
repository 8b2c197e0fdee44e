export function quote(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** Builds the commands that the plugin prints, so that pasting one reaches the cluster that was read. */
export class Commands {
  constructor(
    private readonly connectionFlags: string[] = [],
    /** The user's own login to the workload cluster, if they gave one. */ private readonly workloadFlags?: string[],
    private readonly upgradeFlags: string[] = [],
  ) {}

  kubectl(words: string[], namespace?: string): string {
    return ['kubectl', ...words, ...(namespace ? ['-n', namespace] : []), ...this.connectionFlags].map(quote).join(' ');
  }

  cso(words: string[], namespace?: string): string {
    return this.kubectl(['cso', ...words, ...(words[0] === 'upgrade' ? this.upgradeFlags : [])], namespace);
  }

  /** A kubectl command for a workload cluster. By default it takes the kubeconfig from the Secret, and writes it to no file. */
  workload({ namespace, name }: { namespace: string; name: string }, words: string[]): string {
    if (this.workloadFlags) return ['kubectl', ...this.workloadFlags, ...words].map(quote).join(' ');
    const secret = this.kubectl(['get', 'secret', `${name}-kubeconfig`, '-o', 'jsonpath={.data.value}'], namespace);
    return `kubectl --kubeconfig <(${secret} | base64 -d) ${words.map(quote).join(' ')}`;
  }
}
