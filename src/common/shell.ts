export function quote(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** Builds the commands that the plugin prints, so that pasting one reaches the cluster that was read. */
export class Commands {
  constructor(private readonly connectionFlags: string[] = []) {}

  kubectl(words: string[], namespace?: string): string {
    return ['kubectl', ...words, ...(namespace ? ['-n', namespace] : []), ...this.connectionFlags].map(quote).join(' ');
  }

  cso(words: string[], namespace?: string): string {
    return this.kubectl(['cso', ...words], namespace);
  }
}
