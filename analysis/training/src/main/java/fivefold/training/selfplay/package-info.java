/** The engine playing itself, to label positions. */
@NullMarked
package fivefold.training.selfplay;

import org.jspecify.annotations.NullMarked;
