/** A reviewed game as one HTML page that needs nothing else. */
@NullMarked
package fivefold.formats.report;

import org.jspecify.annotations.NullMarked;
