/** Matches between two engines: openings, the referee, and what the results prove. */
@NullMarked
package fivefold.engine.match;

import org.jspecify.annotations.NullMarked;
