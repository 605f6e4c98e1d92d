/** Small formats that RenLib and Yixin-Board keep games in. */
@NullMarked
package fivefold.formats.small;

import org.jspecify.annotations.NullMarked;
