/** Analysis that follows the user from position to position, remembers what it found, and backs proofs up. */
@NullMarked
package fivefold.engine.live;

import org.jspecify.annotations.NullMarked;
