/** RenLib's library, <code>.lib</code>. */
@NullMarked
package fivefold.formats.renlib;

import org.jspecify.annotations.NullMarked;
