/** RenLib's libraries. */
@NullMarked
package fivefold.formats.lib;

import org.jspecify.annotations.NullMarked;
