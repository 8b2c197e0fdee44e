/** The end of one provider container's log. */
export interface LogTail {
  /** `namespace/name` */
  pod: string;
  lines: string[];
  error?: string;
}
