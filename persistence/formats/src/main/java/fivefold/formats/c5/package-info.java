/** The five-in-a-row records of China's computer games contests. */
@NullMarked
package fivefold.formats.c5;

import org.jspecify.annotations.NullMarked;
