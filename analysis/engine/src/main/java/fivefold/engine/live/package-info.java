/** Analysis that follows the user from position to position, and remembers what it found. */
@NullMarked
package fivefold.engine.live;

import org.jspecify.annotations.NullMarked;
