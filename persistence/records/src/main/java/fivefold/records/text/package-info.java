/** Turns bytes into text for every format, finding the encoding where the file does not say. */
@NullMarked
package fivefold.records.text;

import org.jspecify.annotations.NullMarked;
