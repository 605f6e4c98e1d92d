/** Journals that bring unsaved records back after a crash. The format is described in docs/reference/home-folder.md. */
@NullMarked
package fivefold.records.recovery;

import org.jspecify.annotations.NullMarked;
