/** Keeping journals of unsaved records. */
@NullMarked
package fivefold.session.recovery;

import org.jspecify.annotations.NullMarked;
