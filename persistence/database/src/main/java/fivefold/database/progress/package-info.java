/** What each learner has practised: repertoires, memories and results. */
@NullMarked
package fivefold.database.progress;

import org.jspecify.annotations.NullMarked;
