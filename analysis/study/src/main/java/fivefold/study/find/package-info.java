/** Searches a study for text, a position or a local shape. */
@NullMarked
package fivefold.study.find;

import org.jspecify.annotations.NullMarked;
