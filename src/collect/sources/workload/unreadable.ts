/** A workload cluster cannot be read at all. That makes it unchecked, and does not end the command. */
export class Unreadable extends Error {
  constructor(
    message: string,
    /** The verb and resource that a Role must grant, if that is the cause. */
    readonly permission?: string,
  ) {
    super(message);
  }
}
