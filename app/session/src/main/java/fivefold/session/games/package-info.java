/** The game collection, and the Explorer. */
@NullMarked
package fivefold.session.games;

import org.jspecify.annotations.NullMarked;
