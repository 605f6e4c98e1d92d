/** Tunes the search, and tests one version of the engine against another, by quick games. */
@NullMarked
package fivefold.training.tuning;

import org.jspecify.annotations.NullMarked;
