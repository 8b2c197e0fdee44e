/** The end of one provider container's log. */
export interface LogTail {
  /** The id of the provider that wrote it. */
  provider: string;
  /** `namespace/name` */
  pod: string;
  /** Set for the log of the container that ran before the last crash. */
  previous?: true;
  lines: string[];
  /** Why it could not be read. */
  error?: string;
}
