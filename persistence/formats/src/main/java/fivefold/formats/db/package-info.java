/** The position databases of Yixin and Rapfi. */
@NullMarked
package fivefold.formats.db;

import org.jspecify.annotations.NullMarked;
