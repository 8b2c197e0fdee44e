export interface Entry {
  title: string;
  /** What has happened, and how it is recognised. */
  cause: string;
  remedy: string;
}
