export const LEFTOVER = [];
