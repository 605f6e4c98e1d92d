/** The present learner's progress and repertoires. */
@NullMarked
package fivefold.session.learning;

import org.jspecify.annotations.NullMarked;
