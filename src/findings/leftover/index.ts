export const LEFTOVER_FINDINGS: never[] = [];
