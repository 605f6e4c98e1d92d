/** Messages, their frames, and the JSON of a game and of a shared study. */
@NullMarked
package fivefold.lan.wire;

import org.jspecify.annotations.NullMarked;
