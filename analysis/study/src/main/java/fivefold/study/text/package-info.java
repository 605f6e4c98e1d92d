/** Scores and positions as people read and type them. */
@NullMarked
package fivefold.study.text;

import org.jspecify.annotations.NullMarked;
