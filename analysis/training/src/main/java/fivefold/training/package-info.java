/** The commands that make the network's weights. Nothing here is shipped. */
@NullMarked
package fivefold.training;

import org.jspecify.annotations.NullMarked;
