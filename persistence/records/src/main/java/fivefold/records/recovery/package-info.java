/** Journals that bring unsaved records back after a crash. The format is described in docs/recovery.md. */
@NullMarked
package fivefold.records.recovery;

import org.jspecify.annotations.NullMarked;
