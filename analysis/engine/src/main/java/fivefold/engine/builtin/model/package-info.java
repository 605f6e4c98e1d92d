/** What the engine has learnt from self-play: the worth of positions, and the promise of moves. */
@NullMarked
package fivefold.engine.builtin.model;

import org.jspecify.annotations.NullMarked;
