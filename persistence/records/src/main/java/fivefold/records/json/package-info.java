/** Fivefold's own record, as {@code docs/record-format.md} describes it. */
@NullMarked
package fivefold.records.json;

import org.jspecify.annotations.NullMarked;
