/** Running a practice on a board. */
@NullMarked
package fivefold.session.practice;

import org.jspecify.annotations.NullMarked;
