/** What stays the same when a position is rotated or mirrored: its moves and its key. */
@NullMarked
package fivefold.game.symmetry;

import org.jspecify.annotations.NullMarked;
