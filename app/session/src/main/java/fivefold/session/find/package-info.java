/** Searching a record. */
@NullMarked
package fivefold.session.find;

import org.jspecify.annotations.NullMarked;
