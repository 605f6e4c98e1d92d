/** The points that a text names. */
@NullMarked
package fivefold.study.mentions;

import org.jspecify.annotations.NullMarked;
