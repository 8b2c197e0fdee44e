import { maskSecrets } from './secrets';

/** Reduces a controller's message for a bundle or for log evidence. */
export const redactMessage = (message: string): string => maskSecrets(message);
