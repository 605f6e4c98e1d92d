/** Fivefold's own record, as {@code docs/reference/record-format.md} describes it. */
@NullMarked
package fivefold.records.json;

import org.jspecify.annotations.NullMarked;
