/** What the readers and writers of several formats share. */
@NullMarked
package fivefold.formats.common;

import org.jspecify.annotations.NullMarked;
