/** The RenjuNet database. */
@NullMarked
package fivefold.formats.rif;

import org.jspecify.annotations.NullMarked;
