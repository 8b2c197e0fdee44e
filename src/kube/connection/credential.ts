import type { User } from '@kubernetes/client-node';

/** What authenticates a request, in the client library's terms. Files are already read, and plugins already run. */
export interface Credential extends Pick<User, 'token' | 'username' | 'password' | 'certData' | 'keyData'> {
  /** When to obtain it again, by this computer's clock. */
  expires?: number;
}
