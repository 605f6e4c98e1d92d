/** Where the views are in each perspective, as the settings hold it. */
@NullMarked
package fivefold.session.layout;

import org.jspecify.annotations.NullMarked;
