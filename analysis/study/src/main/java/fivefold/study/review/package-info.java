/** A game's review as it is shown: its summary, its sentences and its graph. */
@NullMarked
package fivefold.study.review;

import org.jspecify.annotations.NullMarked;
