/** A record's moves as rows and as a graph. */
@NullMarked
package fivefold.session.moves;

import org.jspecify.annotations.NullMarked;
