/** What the session knows of files: the last tabs, recent files, changes on disk, listings and exports. */
@NullMarked
package fivefold.session.files;

import org.jspecify.annotations.NullMarked;
