/** What the stored games tell of one player: results, openings and faults. */
@NullMarked
package fivefold.database.players;

import org.jspecify.annotations.NullMarked;
