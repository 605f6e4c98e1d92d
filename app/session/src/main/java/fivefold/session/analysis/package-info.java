/** The engines that can be chosen, and live analysis of the active record. */
@NullMarked
package fivefold.session.analysis;

import org.jspecify.annotations.NullMarked;
