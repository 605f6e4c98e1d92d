/** Background threads, for every module. */
@NullMarked
package fivefold.game.threads;

import org.jspecify.annotations.NullMarked;
