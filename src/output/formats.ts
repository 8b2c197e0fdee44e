export const DATA_FORMATS = ['text', 'json', 'yaml'] as const;
export const CI_FORMATS = [...DATA_FORMATS, 'wide', 'junit', 'github', 'markdown'] as const;
export const FORMATS = [...CI_FORMATS, 'prometheus'] as const;

export type DataFormat = (typeof DATA_FORMATS)[number];
export type Format = (typeof FORMATS)[number];
