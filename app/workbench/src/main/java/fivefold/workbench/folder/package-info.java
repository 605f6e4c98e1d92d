/** The Records view: a folder's files, each with a small board. */
@NullMarked
package fivefold.workbench.folder;

import org.jspecify.annotations.NullMarked;
