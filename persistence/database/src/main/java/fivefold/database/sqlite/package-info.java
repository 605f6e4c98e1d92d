/** What all of Fivefold's SQLite files have in common. */
@NullMarked
package fivefold.database.sqlite;

import org.jspecify.annotations.NullMarked;
