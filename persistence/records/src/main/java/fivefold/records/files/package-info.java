/** Opens and saves files in any format, within the limits and without ever damaging one. */
@NullMarked
package fivefold.records.files;

import org.jspecify.annotations.NullMarked;
