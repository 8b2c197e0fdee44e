/** The names of all releases at the release source, or why it could not be asked. */
export type Published = { source: string; names: string[] } | { error: string };
