/** What is written for a spreadsheet to open. */
@NullMarked
package fivefold.formats.spreadsheet;

import org.jspecify.annotations.NullMarked;
