/** The list of the user's external engines. No record can add to it. */
@NullMarked
package fivefold.records.engines;

import org.jspecify.annotations.NullMarked;
