/** A quarter of the screen or of a field, in reading order: 0 is top left, and 3 bottom right. */
export type Corner = number;

/**
 * By seat, unless people choose their own. The first two are opposite, so that two people have half each.
 * Rules place players by it, so replays depend on this order.
 */
export const CORNERS: readonly Corner[] = [3, 0, 2, 1];
