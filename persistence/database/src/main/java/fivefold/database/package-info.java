/** The SQLite files in the user's home folder. */
@NullMarked
package fivefold.database;

import org.jspecify.annotations.NullMarked;
