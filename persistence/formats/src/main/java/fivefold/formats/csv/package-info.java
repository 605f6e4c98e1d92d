/** Sheets of games or positions, as spreadsheets save them. */
@NullMarked
package fivefold.formats.csv;

import org.jspecify.annotations.NullMarked;
