/** A game that is being played, as a chapter of a study. */
@NullMarked
package fivefold.study.play;

import org.jspecify.annotations.NullMarked;
