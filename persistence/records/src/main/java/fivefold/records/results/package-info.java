/** The small file in which a pupil hands results to a coach. */
@NullMarked
package fivefold.records.results;

import org.jspecify.annotations.NullMarked;
