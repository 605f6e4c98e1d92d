/** The list of the user's external engines. No record can add to it. */
@NullMarked
package fivefold.plugins.engines;

import org.jspecify.annotations.NullMarked;
