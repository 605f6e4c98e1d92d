/** Reviewing a game, and going through its faults. */
@NullMarked
package fivefold.session.review;

import org.jspecify.annotations.NullMarked;
