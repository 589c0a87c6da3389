import type { Side } from '../core/types.ts';

/** The first side is red and the second blue, whatever the game calls them. Also the class that styles a side. */
export const sideColour = (side: Side): 'red' | 'blue' => (side === 0 ? 'red' : 'blue');
