/** What is taught and what a learner keeps: the pages of a lesson, repertoires, memories and results. */
@NullMarked
package fivefold.study.lessons;

import org.jspecify.annotations.NullMarked;
