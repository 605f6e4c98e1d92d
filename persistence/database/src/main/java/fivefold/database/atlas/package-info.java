@NullMarked
package fivefold.database.atlas;

import org.jspecify.annotations.NullMarked;
