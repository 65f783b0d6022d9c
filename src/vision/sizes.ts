/** The longest side, in pixels, that is worth giving to `findFace`. Larger pictures only cost time. */
export const PHOTO_SIDE = 960;
export const FRAME_SIDE = 640;
