// A picture's options, apart from the drawing so that a menu or the command's help does not load it.

export const PICTURE_VIEWS = ['cube', 'top', 'net'] as const;
export const PICTURE_SIZES = { least: 16, usual: 512, most: 4096 };

export const MASK_NAMES = ['cross', 'f2l', 'oll', 'pll'] as const;
export type MaskName = (typeof MASK_NAMES)[number];
